import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { section, see, selected, visit } from '../browser';
import { MODES, Project } from '../project';

const LENGTH = 10_000;
const MOST_ELEMENTS = 1000;

describe('a long plan', () => {
  const project = new Project();
  let urls;
  before(async () => {
    await project.record(async ({ decisions }) => {
      for (let at = 1; at <= LENGTH; at++) {
        await decisions.record({
          plan_id: 'long',
          decision_id: `d${at}`,
          parent_decision_id: at === 1 ? null : `d${at - 1}`,
          phase: 'execute',
          decision_type: 'tool_invocation',
          question: 'What next?',
          chosen_option: `step ${at}.`,
          context_data: { at },
        });
      }
    });
    urls = await project.urls();
  });
  after(() => project.remove());

  for (const mode of MODES) {
    test(`${mode}: the document stays small wherever a plan of 10,000 decisions is scrolled`, async (t) => {
      const page = await visit(t, `${urls[mode]}#/plans/long/d7000`);
      const list = page.getByRole('listbox');
      const assertShows = async (text) => {
        await see(list, text);
        const [row, box] = [await list.getByText(text).boundingBox(), await list.boundingBox()];
        assert.ok(row.y >= box.y && row.y < box.y + box.height, `${text} is out of view`);
        assert.ok((await page.locator('*').count()) < MOST_ELEMENTS);
      };
      await assertShows('step 7000.');
      await see(section(page, 'Revert'), '3,000 decisions built on it');
      await see(section(page, 'What the agent saw'), '1 change since #6999');

      for (const share of [0, 0.25, 0.9]) {
        await list.evaluate(
          (element, share) => element.scrollTo(0, element.scrollHeight * share),
          share,
        );
        await assertShows(`step ${share * LENGTH + 5}.`);
      }
      await page.keyboard.press('End');
      await see(selected(page), 'step 10000.');
      await assertShows('step 10000.');
    });
  }
});
