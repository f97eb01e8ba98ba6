import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { section, see, visit } from '../browser';
import { Project } from '../project';

describe('the context screen', () => {
  const project = new Project();
  let urls;
  before(async () => {
    for (let at = 0; at < 30; at++) {
      const body = `    # <img src=x onerror=alert(1)>\n    return invoice.discount * ${at}\n`;
      project.write(`billing/rule_${at}.py`, `def discount_${at}(invoice):\n${body}`);
    }
    urls = await project.urls();
  });
  after(() => project.remove());

  test('a task fills the budget as the command does, and can be linked to', async (t) => {
    const page = await visit(t, `${urls.served}#/context`);
    await see(page, 'What would an agent be given?');
    await page.getByLabel('Budget in tokens').fill('200');
    await page.getByLabel('Task').fill('invoice discount');
    await page.keyboard.press('Enter');

    const expected = project.run('hardwon context "invoice discount" --budget 200');
    const included = section(page, 'Included').locator('summary');
    await see(page, `${expected.tokens} of 200`);
    assert.equal(await included.count(), expected.fragments.length);
    assert.equal(
      await section(page, 'Dropped').getByText('no room').count(),
      expected.dropped_total,
    );
    assert.ok(expected.dropped_total > 0);
    await included.filter({ hasText: 'full' }).first().click();
    await see(page, '<img src=x onerror=alert(1)>');

    await page.waitForURL(/200$/);
    const linked = await visit(t, page.url());
    await see(linked, `${expected.tokens} of 200`);
    assert.equal(await linked.getByLabel('Task').inputValue(), 'invoice discount');
    await linked.getByLabel('Task').fill('zebra');
    await linked.keyboard.press('Enter');
    await see(linked, 'Nothing matches in 30 files');
  });

  test('an export says why it has no such screen', async (t) => {
    const page = await visit(t, `${urls.exported}#/context`);
    await see(page, 'Context is not in an export');
    assert.equal(await page.getByRole('link', { name: 'Context' }).count(), 0);
  });
});
