import { expect, test } from '@jest/globals';
import { extractKeywords, matchText, patternTerms } from '.';

const described = (pattern) => ({ pattern, keywords: extractKeywords(pattern) });

function match(text, ...patterns) {
  const counts = new Map();
  for (const term of patterns.flatMap(patternTerms)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return matchText(text, patterns, { total: patterns.length, counts });
}

test.each([
  ['Leaking connections', 'Find out why the pool leaks a connection', 'leaking, connections'],
  ['Stale invoice cache after refund', 'The invoiceCache is stale', 'stale, invoice, cache'],
  ['Race condition in ledger export', 'Fix a race condition in checkout', 'race, condition'],
  ['Race condition in payment module', 'Refactor the payment module', 'payment, module'],
  ['Deadlock', 'Look into the deadlocks in the nightly job', 'deadlock'],
  ['Build error', 'There is a build error on the release branch', 'build, error'],
  ['内存泄漏导致崩溃', '修复缓存服务中的内存泄漏', '内存泄漏'],
  ['支付超时', '支付模块偶尔出现超时', '支付, 超时'],
  ['メモリリーク', 'キャッシュのメモリリークを修正する', 'メモリリーク'],
])('%s matches %s', (pattern, text, words) => {
  expect(match(text, described(pattern))).toMatchObject([{ reason: `the text mentions ${words}` }]);
});

test.each([
  ['Ledger export drops rows', 'Rename the ledger'],
  ['Error', 'Show the error to the user'],
  ['Test fails on Windows', 'Test fails'],
  ['Upgrade to 2.10.1', 'Upgrade to 10.1.2'],
  ['数据库连接超时', '添加数据库索引'],
  ['ファイルが壊れる', 'ファイルを追加'],
  ['Deadlock', ''],
])('%s does not match %j', (pattern, text) => {
  expect(match(text, described(pattern))).toEqual([]);
});

test('all of the keywords, or all of the description, match a task of any length', () => {
  const filler = Array.from({ length: 300 }, (_, index) => `word${index}`).join(' ');
  const pattern = { pattern: 'Clocks drift between replicas', keywords: ['cron', 'timezone'] };
  expect(match(`timezone ${filler} cron`, pattern)).toHaveLength(1);
  expect(match(`${filler} clock drift between replicas`, pattern)).toHaveLength(1);
  expect(match(`${filler} clock cron`, pattern)).toEqual([]);
  expect(match('a clock drifts between two replicas', { ...pattern, keywords: [] })).toHaveLength(
    1,
  );
});

test('words that most patterns have count for little', () => {
  const text = 'billing portal redesign';
  const target = described('billing portal timeout');
  const others = Array.from({ length: 50 }, (_, index) =>
    described(`billing portal topic${index}`),
  );
  expect(match(text, target)).toHaveLength(1);
  expect(match(text, target, ...others)).toEqual([]);
});

test('the closer pattern comes first', () => {
  const [near, far] = [described('webhook retry storm'), described('webhook retry limit')];
  const [first, second] = match('webhook retry storm', far, near);
  expect([first.pattern, second.pattern]).toEqual([near, far]);
  expect(first.score).toBeLessThan(1);
  expect(second.score).toBeGreaterThan(0);
});
