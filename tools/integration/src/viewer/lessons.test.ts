import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { copy, launch, section, see, selected, visit } from './browser';
import { MODES, Project } from './project';
import { recordLesson } from './shop';

const [project, empty] = [new Project(), new Project()];
let browser, urls, empty_urls;
before(async () => {
  await project.record((loop) => recordLesson(loop, project.root));
  [browser, urls, empty_urls] = await Promise.all([launch(), project.urls(), empty.urls()]);
});
after(() => Promise.all([browser?.close(), project.remove(), empty.remove()]));

for (const mode of MODES) {
  test(`${mode}: the first screen has the cause, chart, fix, evidence and effect of warnings`, async (t) => {
    const page = await visit(t, browser, urls[mode]);
    await see(selected(page), 'bash: pytest: command not found');
    await selected(page).getByRole('img', { name: '4 failures over time' }).waitFor();
    await see(section(page, 'Fix'), 'uv run pytest tests/cart');
    await see(page, '2 of 3 warned plans did not fail this way; 1 failed anyway.');
    await see(section(page, 'Output of a recent failure'), 'in ./tests');

    await section(page, 'Evidence')
      .getByRole('listitem')
      .filter({ hasText: 'failed' })
      .last()
      .getByRole('link')
      .click();
    await see(page, 'Nightly checks, day 1');
    await see(section(page, 'Output'), 'exit code 127');
  });

  test(`${mode}: a lesson is found by keyboard, and its link opens it`, async (t) => {
    const page = await visit(t, browser, urls[mode]);
    await selected(page).waitFor();
    await page.keyboard.press('/');
    await page.keyboard.type('CONCURRENTLY orders');
    await see(selected(page), 'Migrations lock the orders table');
    assert.equal(await page.getByRole('option').count(), 1);
    const link = await copy(page.getByRole('article'), 'Copy link');
    await page.getByRole('searchbox').fill('no such thing');
    await see(page, 'Nothing matches');

    await see(section(await visit(t, browser, link), 'Fix'), 'Add indexes concurrently');
  });

  test(`${mode}: the colours follow the system, and a key switches them`, async (t) => {
    const page = await visit(t, browser, urls[mode], { colorScheme: 'dark' });
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    await selected(page).waitFor();
    assert.equal(await background(), 'rgb(19, 20, 23)');
    await page.keyboard.press('t');
    assert.equal(await background(), 'rgb(255, 255, 255)');
  });

  test(`${mode}: empty screens and stale links explain themselves`, async (t) => {
    const page = await visit(t, browser, empty_urls[mode]);
    await see(page, 'No lessons yet');
    await page.keyboard.press('2');
    await see(page, 'No plans yet');
    await see(page, 'hardwon learn');
    for (const [hash, title] of [
      ['lessons/gone', 'No such lesson'],
      ['plans/gone', 'No such plan'],
      ['plans/nightly-1/gone', 'No such decision'],
      ['gone', 'No such screen'],
    ]) {
      await see(await visit(t, browser, `${urls[mode]}#/${hash}`), title);
    }
  });
}

test('a reload shows what was recorded after the launch, when there was no store', async (t) => {
  const page = await visit(t, browser, `${empty_urls.served}#/plans`);
  await see(page, 'No plans yet');
  empty.run('hardwon run --plan first-run -- true');
  await page.reload();
  await see(selected(page), 'first-run');
});
