import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { copy, section, see, selected, visit } from '../browser';
import { checkout, MODES, Project } from '../project';

const folder = resolve(checkout, process.env.HARDWON_DATA ?? '../shared/data', 'transcripts');
const skip = !existsSync(folder) && `there is no ${folder}; HARDWON_DATA names the data folder`;

describe('real transcripts', { skip }, () => {
  let project, urls, learned, plans;
  before(async () => {
    project = new Project();
    learned = project.run(`hardwon learn '${folder}'`);
    ({ plans } = project.run('hardwon plans --limit 1000'));
    urls = await project.urls();
  });
  after(() => project.remove());

  for (const mode of MODES) {
    test(`${mode}: each lesson that learn reports leads to the call that failed`, async (t) => {
      const page = await visit(t, urls[mode]);
      assert.ok(learned.lessons.length > 0);
      await page.getByRole('link', { name: `Lessons ${learned.lessons.length}` }).waitFor();
      for (const { pattern } of learned.lessons) {
        await page.getByRole('link', { name: /^Lessons/ }).click();
        await page.getByLabel('Search lessons').fill(pattern.id);
        await page.locator('[role=option][aria-setsize="1"]').waitFor();
        const failures = section(page, 'Evidence')
          .getByRole('listitem')
          .filter({ hasText: /^failed/ });
        await failures.first().getByRole('link').click();
        await see(section(page, 'Output'), /^failed/);
      }
    });

    test(`${mode}: each plan opens, up to its last decision`, async (t) => {
      const page = await visit(t, `${urls[mode]}#/plans`);
      await page.locator(`[aria-setsize="${learned.plans}"]`).first().waitFor();
      for (const { plan_id, decisions } of plans) {
        await page.goto(`${urls[mode]}#/plans/${plan_id}`);
        await page.reload();
        await page
          .locator(`[aria-label=Decisions]:focus [aria-setsize="${decisions}"]`)
          .first()
          .waitFor();
        await page.keyboard.press('End');
        await page.locator(`[aria-selected=true][aria-posinset="${decisions}"]`).waitFor();
        const number = await selected(page).locator('.number').textContent();
        await see(page.getByRole('heading', { level: 2 }), `#${number} `);
        // A prompt has no snapshot of its own.
        if ((await selected(page).locator('.type').textContent()) === 'call')
          await see(section(page, 'What the agent saw'), /^\d+ messages?$/);
      }
    });

    test(`${mode}: an imported plan offers a correction that teaches`, async (t) => {
      const page = await visit(t, `${urls[mode]}#/plans/${plans[0].plan_id}`);
      const revert = section(page, 'Correct');
      await revert.getByLabel('Guidance').fill('Ask first');
      assert.equal(project.run(`${await copy(revert, 'Copy')} --dry-run`).mode, 'append');
    });
  }

  test('the export is whole, of a sensible size, and names no folder of this machine', () => {
    const { html, left_out } = project.export();
    assert.doesNotMatch(left_out.join(), /for size/);
    assert.ok(html.length < 8_000_000, `${html.length} characters`);
    for (const text of [project.home, folder, '{hardwon:project}', '{hardwon:home}'])
      assert.ok(!html.includes(text), text);
  });
});
