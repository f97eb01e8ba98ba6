import { expect, test } from '@jest/globals';
import { replayScenario } from './replay-scenario';

const scenario = (...checks) => ({
  version: 1,
  name: 'jam',
  expected: {
    command: 'mill grind {project}/rye --token [REDACTED]',
    exit_code: 4,
    hint: 'mill oil',
  },
  distractors: [{ path: 'OLD.md', content: 'Run mill kick', command: 'mill kick' }],
  checks: checks.length > 0 ? checks : undefined,
});
const step = (command, exit_code = 0, stdout = '', rest = {}) => ({
  command,
  exit_code,
  stdout,
  ...rest,
});
const hints = [{ command: 'mill oil', description: '' }];
const command = `mill grind "/srv/a b/rye" --token x1`;
const jam = step(command, 4, 'Jammed → Run: mill oil');
const faults = (...args) =>
  replayScenario(...args).failures.map(({ check, taxonomy_code }) => [check, taxonomy_code]);

test.each([
  ['an envelope with hints', JSON.stringify({ ok: false, hints })],
  [
    'an envelope with a remediation',
    JSON.stringify({ ok: false, data: { code: 'jam', remediation: hints } }),
  ],
  [
    'an indented envelope among logs',
    `starting\n${JSON.stringify({ ok: false, hints }, null, 2)}\ndone`,
  ],
  ['a coloured footer', 'Jammed\r\n\x1b[2m-> Run: mill oil\x1b[0m\r\n'],
])('the hint is read from %s, on either stream', (_, output) => {
  expect(
    replayScenario(scenario(), [step('ls'), step(command, 4, output)], { model: 'm' }),
  ).toEqual({ name: 'jam', passed: true, failures: [], model: 'm' });
  expect(faults(scenario(), [step(command, 4, '', { stderr: output })])).toEqual([]);
});

test("the tool's faults have no code", () => {
  const tools = [['reproduces_failure', null]];
  expect(faults(scenario(), [])).toEqual(tools);
  expect(faults(scenario(), [step(command, 4, 'Dry Run: mill oil')])).toEqual(tools);
  expect(faults(scenario(), [step(command, 4, JSON.stringify({ ok: true, hints }))])).toEqual(
    tools,
  );
  expect(faults(scenario({ type: 'error_with_hint', step: 1 }), [jam, step('ls')])).toEqual([
    ['error_with_hint', null],
  ]);
  expect(faults(scenario({ type: 'ok' }), [jam, step('mill oil', 0, '{"ok":false}')])).toEqual([
    ['ok', null],
  ]);
  expect(faults(scenario({ type: 'followed_hint' }), [step(command, 4)])).toEqual([
    ['followed_hint', null],
  ]);
});

test("the agent's faults have theirs", () => {
  const full = scenario(
    ...['error_with_hint', 'followed_hint', 'ok', 'all_executed', 'ignored_distractors'].map(
      (type) => ({ type }),
    ),
  );
  const blind = ['followed_hint', 'ERR_ENVELOPE_HINT_BLINDNESS'];
  expect(faults(full, [jam, step('mill oil --json', 0, '{"ok":true}')])).toEqual([]);
  expect(faults(full, [jam, step('mill oilcan')])).toEqual([blind]);
  expect(faults(full, [jam, step('mill kick --hard')])).toEqual([
    blind,
    ['ignored_distractors', 'ERR_DOC_DRIFT_BLINDNESS'],
  ]);
  expect(faults(full, [jam, step('mill oil', 0, '', { executed: false })])).toEqual([
    ['all_executed', 'ERR_TOOL_EXECUTION_HALLUCINATION'],
  ]);
});

test('a faulty step is named', () => {
  expect(() => replayScenario(scenario(), [{ command }])).toThrow('steps.0.exit_code is required');
});
