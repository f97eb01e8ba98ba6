import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { button, copy, section, see, selected, visit } from '../browser';
import { Project } from '../project';
import { recordLesson, recordPlan } from '../shop';

const FILE = '.hardwon/lessons.yaml';
const STORE = 'team store.db';

describe('deciding', () => {
  // Whatever is decided on the page in one project is typed as a command in its twin.
  const [project, twin] = [new Project(), new Project()];
  let url;
  before(async () => {
    const record = (root) => async (loop) => {
      await recordLesson(loop, root);
      await recordPlan(loop);
      await loop.startPlan({ plan_id: 'watched', task: 'Tidy up', imported: true });
      for (const command of ['ls', 'rm -r notes', 'git status'])
        await loop.observe({ plan_id: 'watched', command, exit_code: 0 });
    };
    await project.record(record(project.root), STORE);
    await twin.record(record(twin.root));
    ({ url } = await project.serve('--store', STORE));
  });
  after(() => Promise.all([project.remove(), twin.remove()]));

  async function assertDoneAs(page, notice, command) {
    await see(page.getByRole('status'), `${notice}. Commit ${FILE} to share this.`);
    const [, id] = /#\/lessons\/(\w+)/.exec(page.url());
    twin.run(`hardwon patterns ${command.replace('ID', id)}`);
    assert.equal(project.read(FILE), twin.read(FILE));
  }

  test('a pending lesson is approved', async (t) => {
    const page = await visit(t, url);
    await button(page, 'To approve 1').click();
    await see(selected(page), 'Commit to a branch instead');
    await button(page, 'Approve').click();
    await assertDoneAs(page, 'Approved', 'approve ID');
    await button(page, 'To approve 0').waitFor();
    assert.match(project.read(FILE), /Commit to a branch instead/);
  });

  test('a lesson is reworded, muted and unmuted', async (t) => {
    const page = await visit(t, `${url}#/lessons?q=migrations`);
    await button(page, 'Reword…').click();
    await page.getByLabel('What to do').fill('Use `<b>CONCURRENTLY</b>`');
    await button(page, 'Save').click();
    await assertDoneAs(page, 'Reworded', "edit ID --fix 'Use `<b>CONCURRENTLY</b>`'");
    await see(selected(page).locator('code'), '<b>CONCURRENTLY</b>');
    await button(page, 'Mute').click();
    await assertDoneAs(page, 'Muted', 'mute ID');
    await button(page, 'Unmute').click();
    await assertDoneAs(page, 'Unmuted', 'unmute ID');
  });

  test('a lesson is tried as a rule and enforced, and then stops its call', async (t) => {
    const page = await visit(t, url);
    await button(page, 'Enforce…').click();
    await see(page.locator('form'), /stopped 4 of \d+ stored calls: 4 failed and 0 worked/);
    await button(page, 'Make it a rule').click();
    await assertDoneAs(page, 'Enforced', 'edit ID --enforce deny');
    await button(page, 'Rules 1').click();
    await see(selected(page), 'Rule: denies');
    await see(section(page, 'Backtest'), 'would have stopped 4');
    assert.throws(
      () => project.run('hardwon run -- pytest tests'),
      ({ stdout }) => /rule/i.test(stdout) && stdout.includes('uv run'),
    );
  });

  test('a trigger that can never match is refused with its mend, and nothing is lost', async (t) => {
    const page = await visit(t, `${url}#/lessons?q=theme`);
    await button(page, 'Enforce…').click();
    await page.getByLabel('On these triggers').fill('command:^make .*');
    await button(page, 'Make it a rule').click();
    await see(page.getByRole('alert'), 'can never match');
    assert.equal(await page.getByLabel('On these triggers').inputValue(), 'command:^make .*');
    assert.doesNotMatch(project.read(FILE), /make/);
  });

  test('a copied correction reaches the same store, is no failure, and leads to its decision', async (t) => {
    const failures = () => project.run(`hardwon patterns stats --store '${STORE}'`).total_failures;
    const before = failures();
    const page = await visit(t, `${url}#/plans/watched?q=notes`);
    await page.getByLabel('Guidance').fill('Keep the notes');
    project.run(await copy(section(page, 'Correct'), 'Copy'));
    assert.equal(failures(), before);

    await page.goto(`${url}#/lessons?q=corrected`);
    await page.reload();
    await see(selected(page), 'Keep the notes');
    assert.doesNotMatch(await page.getByRole('article').innerText(), /fail/i);
    assert.doesNotMatch(await selected(page).innerText(), /fail|per plan/i);
    await see(section(page, 'Evidence'), /^corrected$/);
    await section(page, 'Evidence').getByRole('link').click();
    await see(
      page.getByRole('listbox', { name: 'Decisions' }).locator('[aria-selected=true]'),
      /^rm -r notes$/,
    );
  });

  test("an export's commands name the store too", async (t) => {
    const page = await visit(t, `${project.export(`--store '${STORE}'`).url}#/plans/speed/brin`);
    await page.getByLabel('Guidance').fill('No');
    const { superseded } = project.run(`${await copy(section(page, 'Revert'), 'Copy')} --dry-run`);
    assert.ok(superseded.includes('brin'));
  });
});
