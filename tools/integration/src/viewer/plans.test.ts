import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { copy, launch, section, see, selected, visit } from './browser';
import { MODES, Project } from './project';
import { recordPlan } from './shop';

const project = new Project();
let browser, urls;
before(async () => {
  await project.record(recordPlan);
  [browser, urls] = await Promise.all([launch(), project.urls()]);
});
after(() => Promise.all([browser?.close(), project.remove()]));

for (const mode of MODES) {
  const open = (t, path, options) =>
    visit(t, browser, `${urls[mode]}#/plans/speed-up-search${path}`, options);

  test(`${mode}: the tree shows phase, type, confidence and failures, and dims what was superseded`, async (t) => {
    const page = await open(t, '');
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

  test(`${mode}: a decision shows its reasons, what it saw, and what its command would revert`, async (t) => {
    const page = await open(t, '/brin');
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

  test(`${mode}: the keyboard reaches a decision, and the address follows`, async (t) => {
    const page = await visit(t, browser, urls[mode]);
    const press = async (key, text) => {
      await page.keyboard.press(key);
      await see(selected(page), text);
    };
    await page.getByRole('link', { name: 'Plans 2' }).waitFor();
    await press('2', 'Speed up the order search');
    await press('ArrowDown', 'release-notes');
    await press('k', 'Speed up the order search');
    await press('Enter', 'task');
    await press('End', 'Build it concurrently');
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

  test(`${mode}: a narrow screen shows the list or the decision, with no sideways scroll`, async (t) => {
    const page = await open(t, '/brin', { viewport: { width: 360, height: 700 } });
    const width = () => page.evaluate('document.documentElement.scrollWidth');
    await see(page, 'Which kind of index?');
    assert.equal(await page.getByRole('listbox').isVisible(), false);
    assert.equal(await width(), 360);
    await page.getByRole('button', { name: 'Back to the list' }).click();
    await see(selected(page), 'A BRIN index');
    assert.equal(await width(), 360);
  });
}

test('--plan narrows an export, and the page says so', async (t) => {
  const { url, html } = project.export('--plan speed');
  assert.ok(!html.includes('Mention the index'));
  const page = await visit(t, browser, url);
  await page.getByText('What this export leaves out').click();
  await see(page, 'All other plans');
});
