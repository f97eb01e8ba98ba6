import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { button, copy, NARROW, section, see, selected, visit } from '../browser';
import { MODES, Project } from '../project';
import { recordLesson } from '../shop';

const firstFailure = (page) =>
  section(page, 'Evidence')
    .getByRole('listitem')
    .filter({ hasText: 'failed' })
    .last()
    .getByRole('link');

describe('lessons', () => {
  const [project, empty] = [new Project(), new Project()];
  let urls, empty_urls;
  before(async () => {
    await project.record((loop) => recordLesson(loop, project.root));
    [urls, empty_urls] = await Promise.all([project.urls(), empty.urls()]);
  });
  after(() => Promise.all([project.remove(), empty.remove()]));

  for (const mode of MODES) {
    test(`${mode}: it opens on the costliest lesson, with its effect, backtest and evidence`, async (t) => {
      const page = await visit(t, urls[mode]);
      await see(selected(page), 'bash: pytest: command not found');
      await see(page.getByRole('article').locator('.advice code'), 'uv run');
      const effect = section(page, 'Failures per plan');
      await effect.getByRole('img', { name: '1.00 before, 0.33 since' }).waitFor();
      await see(effect, '3 warnings given. Followed in 2 of 3 plans');
      await see(section(page, 'Backtest'), /warned of 3 of 12 stored calls: 3 failed and 0 worked/);
      await see(section(page, 'Output of a recent failure'), 'in ./tests');

      await firstFailure(page).click();
      await see(page, 'Nightly checks, day 1');
      await see(section(page, 'Output'), 'exit code 127');
    });

    test(`${mode}: the colours follow the system, until a choice that is remembered`, async (t) => {
      const page = await visit(t, urls[mode], { colorScheme: 'dark' });
      const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
      await selected(page).waitFor();
      assert.equal(await background(), 'rgb(19, 20, 23)');
      await page.keyboard.press('t');
      assert.equal(await background(), 'rgb(255, 255, 255)');
      // Another launch has another port, and another export another name.
      const later = await page.context().newPage();
      await later.goto(empty_urls[mode]);
      assert.equal(await later.evaluate('document.documentElement.style.colorScheme'), 'light');
    });

    test(`${mode}: empty screens and stale links explain themselves`, async (t) => {
      const page = await visit(t, empty_urls[mode]);
      await see(page, 'No lessons yet');
      await page.keyboard.press('2');
      await see(page, 'No plans yet');
      await see(page, 'hardwon learn');
      const stale = await visit(t, urls[mode]);
      for (const [hash, title] of [
        ['lessons/gone', 'No such lesson'],
        ['plans/gone', 'No such plan'],
        ['plans/nightly-1/gone', 'No such decision'],
        ['plans/night', 'Nightly checks, day 6'],
        ['gone', 'No such screen'],
      ]) {
        await stale.goto(`${urls[mode]}#/${hash}`);
        await see(stale, title);
      }
    });
  }

  test('the search, the filter and the selection survive reload and Back', async (t) => {
    const page = await visit(t, urls.exported);
    await page.getByLabel('Search lessons').fill('THEME make');
    await see(selected(page), 'no theme is set');
    await button(page, /^Watching/).click();
    await selected(page).click();
    const assertKept = async () => {
      await see(selected(page), 'no theme is set');
      assert.equal(await page.getByLabel('Search lessons').inputValue(), 'THEME make');
      await see(page.getByRole('button', { pressed: true }), 'Watching');
    };
    await page.reload();
    await assertKept();
    await firstFailure(page).click();
    await see(page, 'Nightly checks, day 1');
    await page.goBack();
    await assertKept();

    const linked = await visit(t, await copy(page.getByRole('article'), 'Copy link'));
    await see(selected(linked), 'no theme is set');
  });

  test('the lessons are those of learn, in its order, wherever they are counted', async (t) => {
    const { lessons, pending } = project.run('hardwon learn');
    const page = await visit(t, urls.served);
    await page.getByRole('link', { name: `Lessons ${lessons.length}` }).waitFor();
    await button(page, `Lessons ${lessons.length}`).waitFor();
    await button(page, `To approve ${pending.length}`).waitFor();
    assert.equal(await page.locator('dd').first().textContent(), `${lessons.length}`);
    assert.equal(project.run('hardwon patterns stats').lessons, lessons.length);
    assert.equal(await page.getByRole('option').count(), lessons.length);
    for (const [at, { pattern }] of lessons.entries())
      await see(page.getByRole('option').nth(at), pattern.pattern.replaceAll('`', ''));
  });

  test('in a narrow window, the Lessons tab and Back lead to the list', async (t) => {
    const page = await visit(t, urls.served, NARROW);
    const openSecond = async () => {
      await page.getByRole('option', { name: 'Migrations lock' }).click();
      await see(page.getByRole('article'), 'Add indexes concurrently');
    };
    await openSecond();
    await page.goBack();
    await see(selected(page), 'Migrations lock');
    await openSecond();
    await page.getByRole('link', { name: /^Lessons/ }).click();
    await see(selected(page), 'pytest');
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
  });

  test('the keyboard keeps its place after Esc in search', async (t) => {
    const page = await visit(t, urls.served);
    await selected(page).waitFor();
    for (const key of ['ArrowDown', '/', 'o', 'Escape']) await page.keyboard.press(key);
    await see(page.locator('[role=listbox]:focus [aria-selected=true]'), 'Migrations lock');
    assert.equal(await page.getByLabel('Search lessons').inputValue(), 'o');

    await page.getByLabel('Search lessons').fill('no such thing');
    await see(page, 'Nothing matches');
    await page.keyboard.press('Escape');
    await page.locator('[role=listbox]:focus').waitFor();
  });

  for (const [width, options, place] of [
    ['wide', {}, '[aria-label=Decisions]:focus'],
    ['narrow', NARROW, 'article:focus'],
  ]) {
    test(`in a ${width} window, the keyboard follows evidence and comes back to it`, async (t) => {
      const page = await visit(t, urls.served, options);
      await selected(page).waitFor();
      await page.keyboard.press('Enter');
      await firstFailure(page).press('Enter');
      await see(section(page, 'Output'), 'exit code 127');
      await page.locator(place).waitFor();
      await page.goBack();
      await firstFailure(page).and(page.locator(':focus')).waitFor();
    });
  }

  test("an export of one plan shows a shared lesson in that plan's words", async (t) => {
    const { url, html } = project.export('--plan nightly-2', 'one.html');
    assert.doesNotMatch(html, /day [^2]|Commit to a branch|no theme/);
    const page = await visit(t, url);
    await see(selected(page), 'What worked here: uv run pytest tests/cart');
    assert.equal(await button(page, 'Mute').count(), 0);
  });

  test('a reload shows what was recorded after the launch, when there was no store', async (t) => {
    const page = await visit(t, `${empty_urls.served}#/plans`);
    await see(page, 'No plans yet');
    empty.run('hardwon run --plan first-run -- true');
    await page.reload();
    await see(selected(page), 'first-run');
  });
});
