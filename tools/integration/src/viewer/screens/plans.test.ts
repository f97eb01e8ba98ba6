import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { button, copy, NARROW, section, see, selected, visit } from '../browser';
import { MODES, Project } from '../project';
import { recordPlan } from '../shop';

const openPlan = (t, url, path, options) =>
  visit(t, `${url}#/plans/speed-up-search${path}`, options);

describe('plans', () => {
  const project = new Project();
  let urls;
  before(async () => {
    await project.record(async (loop) => {
      await recordPlan(loop);
      await loop.addPrompt({ plan_id: 'speed-up-search', task: 'Also check the refund report' });
    });
    urls = await project.urls();
  });
  after(() => project.remove());

  for (const mode of MODES) {
    test(`${mode}: a decision shows its reasons, what it saw, and what its command would revert`, async (t) => {
      const page = await openPlan(t, urls[mode], '/brin');
      await see(section(page, 'Alternatives'), 'Monthly partitions');
      await see(section(page, 'Rationale'), 'Rows arrive in date order.');
      const seen = section(page, 'What the agent saw');
      assert.deepEqual(await seen.locator('pre').allTextContents(), ['900', '870', '41000000']);
      await seen.getByRole('button', { name: 'Everything' }).click();
      await see(seen, 'orders');

      const revert = section(page, 'Revert');
      await see(revert, 'this decision and 3 decisions built on it');
      await revert.getByLabel('Guidance').fill("Don't use $BRIN");
      await see(revert.locator('code'), 'BRIN');
      const { superseded, resume } = project.run(`${await copy(revert, 'Copy')} --dry-run`);
      assert.deepEqual(superseded, ['brin', 'migrate', 'retry', 'announce']);
      assert.equal(resume.guidance, "Don't use $BRIN");

      await revert.getByRole('link', { name: 'Mention the index' }).click();
      await see(page.getByRole('heading', { level: 1 }), 'release-notes');
    });

    test(`${mode}: a plan is found by a later prompt, and the search survives reload and Back`, async (t) => {
      const page = await visit(t, `${urls[mode]}#/plans`);
      await page.getByLabel('Search plans').fill('refund');
      await page.reload();
      await see(selected(page), 'Also check the refund report');
      assert.equal(await page.getByRole('option').count(), 1);

      await selected(page).click();
      await see(page.getByRole('article'), 'Also check the refund report');
      await see(selected(page), /^prompt$/);
      await see(page.getByRole('option', { name: 'never be stale' }), /^correction$/);
      await page.goBack();
      assert.equal(await page.getByLabel('Search plans').inputValue(), 'refund');
    });
  }

  test('the tree shows phase, type, confidence and failures, and dims what was superseded', async (t) => {
    const page = await openPlan(t, urls.exported, '');
    const row = (name) => page.getByRole('option', { name });
    const opacity = (text) =>
      row(text)
        .getByText(text)
        .evaluate((element) => Number(getComputedStyle(element).opacity));
    await row(/strategize strategy Index the date column.*85%/).waitFor();
    await row(/execute call make migrate failed/).waitFor();
    assert.equal(await opacity('A BRIN index'), 1);
    assert.ok((await opacity('Keep the pages in Redis')) < 0.6);

    await row('Keep the pages in Redis').click();
    await see(section(page, 'Related'), 'Results must never be stale');
    assert.equal(await section(page, 'Revert').count(), 0);
  });

  test('the keyboard reaches a decision, and the address follows', async (t) => {
    const page = await visit(t, urls.exported);
    const press = async (key, text) => {
      await page.keyboard.press(key);
      await see(selected(page), text);
    };
    await page.getByRole('link', { name: 'Plans 2' }).waitFor();
    await press('2', 'Speed up the order search');
    await press('ArrowDown', 'release-notes');
    await press('k', 'Speed up the order search');
    await press('Enter', 'task');
    await press('End', /Build it concurrently|refund report/);
    await press('Home', 'task');
    await press('f', 'make migrate');
    await see(section(page, 'Output'), 'error: lock timeout');
    await page.waitForURL(/#\/plans\/speed-up-search\/migrate$/);

    await page.keyboard.press('Enter');
    await page.locator('article:focus').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('[role=listbox]:focus').waitFor();
    await page.goBack();
    await page.getByRole('listbox', { name: 'Plans' }).waitFor();
  });

  test('a narrow window shows the list or the decision, with no sideways scroll', async (t) => {
    const page = await openPlan(t, urls.exported, '/brin', NARROW);
    const width = () => page.evaluate('document.documentElement.scrollWidth');
    await see(page, 'Which kind of index?');
    assert.equal(await page.getByRole('listbox').isVisible(), false);
    assert.equal(await width(), 360);
    await page.getByRole('button', { name: 'Back to the list' }).click();
    await see(selected(page), 'A BRIN index');
    assert.equal(await width(), 360);
  });

  test('the start of an id opens its plan', async (t) => {
    const page = await visit(t, `${urls.exported}#/plans/speed/bri`);
    await see(selected(page), 'A BRIN index');
  });

  test('no command can be copied until its guidance is typed', async (t) => {
    const revert = section(await visit(t, `${urls.served}#/plans/speed-up-search/brin`), 'Revert');
    await revert.getByLabel('Guidance').fill('  ');
    await see(revert, 'Type your guidance');
    assert.equal(await button(revert, 'Copy').count(), 0);
    assert.equal(await revert.locator('code').count(), 0);
  });

  test('--plan narrows an export, and the page says so', async (t) => {
    const { url, html } = project.export('--plan speed');
    assert.ok(!html.includes('Mention the index'));
    const page = await visit(t, url);
    await page.getByText('What this export leaves out').click();
    await see(page, 'All other plans');
  });
});
