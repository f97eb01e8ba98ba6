import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { copy, section, see, selected, visit } from '../browser';
import { MODES, Project } from '../project';

const MARKUP = '</script><!--<img src=x onerror=alert(1)><b>&amp;';
const plan_id = `a/b#c?d%20 ${MARKUP}`;
const ids = [`'; touch made; ' $(touch made) \\ ${MARKUP}`, '--help', 'two\nlines', '__proto__'];

describe('text that holds markup', () => {
  const project = new Project();
  let urls;
  before(async () => {
    await project.record(async (loop) => {
      await loop.startPlan({ plan_id, task: MARKUP });
      await loop.observe({
        plan_id,
        command: `deploy '${MARKUP}'`,
        exit_code: 127,
        output: `\x1b[31m${MARKUP}\x1b[0m\nbash: deploy: command not found`,
      });
      await loop.teach({ pattern: `To deploy: ${MARKUP}`, preventive_checks: [`\`${MARKUP}\``] });
      for (const decision_id of ids) {
        await loop.decisions.record({
          plan_id,
          decision_id,
          phase: 'strategize',
          decision_type: 'strategy_choice',
          question: MARKUP,
          chosen_option: `Option ${ids.indexOf(decision_id)}`,
          alternatives_considered: [MARKUP],
          rationale: MARKUP,
          context_data: { [MARKUP]: decision_id, messages: [{ role: MARKUP, content: MARKUP }] },
        });
      }
    });
    urls = await project.urls();
  });
  after(() => project.remove());

  for (const mode of MODES) {
    test(`${mode}: markup in commands, outputs and ids stays text`, async (t) => {
      const page = await visit(t, urls[mode]);
      const assertOnlyText = async (...places) => {
        for (const place of places) await see(place, MARKUP);
        assert.equal(await page.locator('img, #app script').count(), 0);
      };
      await assertOnlyText(selected(page), page.locator('h2'), page.locator('.advice code'));
      await page.getByLabel('Search lessons').fill('not found');
      await assertOnlyText(section(page, 'Evidence'), section(page, 'Output of a recent failure'));
      await section(page, 'Evidence').getByRole('link').click();
      await assertOnlyText(
        page.getByRole('heading', { level: 1 }),
        selected(page),
        section(page, 'Output'),
      );
      await page.getByRole('option', { name: 'Option 0' }).click();
      await see(page.getByRole('article'), 'Option 0');
      await page.getByLabel('Guidance').fill(MARKUP);
      await page.keyboard.press('Escape');
      await assertOnlyText(
        ...['Rationale', 'Alternatives', 'What the agent saw', 'Revert'].map((name) =>
          section(page, name),
        ),
      );
      await page.keyboard.press('2');
      await assertOnlyText(page.getByRole('listbox', { name: 'Plans' }));
    });

    test(`${mode}: any id survives a link and the copied command`, async (t) => {
      for (const [at, id] of ids.entries()) {
        const page = await visit(t, `${urls[mode]}#/plans/${encodeURIComponent(plan_id)}`);
        await page.getByRole('option', { name: `Option ${at}` }).click();
        await see(page.getByRole('article'), `Option ${at}`);
        const linked = await visit(t, await copy(page.getByRole('article'), 'Copy link'));
        await linked.getByLabel('Guidance').fill(MARKUP);
        const command = await copy(section(linked, 'Revert'), 'Copy');
        assert.deepEqual(project.run(command.replace('correct', 'correct --dry-run')).superseded, [
          id,
        ]);
      }
      assert.ok(!existsSync(join(project.root, 'made')));
    });
  }
});
