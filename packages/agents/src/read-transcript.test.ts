import { afterAll, expect, test } from '@jest/globals';
import { LARGEST_VALUE_BYTES } from './json/lines';
import { FORMATS, jsonLines, read, removeScratchFolders, RUNS } from './logs.fixture';

afterAll(removeScratchFolders);

const asText = (log) => (typeof log === 'string' ? log : JSON.stringify(log, null, 1));
const essence = ({ actions, problems }) => [
  actions.map((action) => ({ ...action, at: 0 })),
  problems,
];

test.each(Object.keys(FORMATS))('%s reads the same however it was saved', async (format) => {
  const log = FORMATS[format]('Build', RUNS);
  const clean = essence(await read(log));
  const forms = [
    `\ufeff${asText(log)}`,
    `\r\n\r\n${asText(log).replaceAll('\n', '\r\n\r\n')}`,
    asText(log).trimEnd(),
    ...(typeof log === 'string' ? [] : [JSON.stringify(log), `${JSON.stringify(log)}\n`]),
  ];
  for (const form of forms) expect(essence(await read(form))).toEqual(clean);
});

test.each([
  ['lines', jsonLines],
  ['a list', (runs) => runs],
])('%s of whole runs give a plan each', async (_, pack) => {
  const runs = ['a', 'b'].map((task) => ({ history: FORMATS.openhands(task, RUNS) }));
  const { plans, actions } = await read(pack([{ history: null }, ...runs]));

  expect(plans.map(({ task }) => task)).toEqual(['a', 'b']);
  expect(actions).toHaveLength(6);
});

test('lines that each hold a list of messages give a plan each', async () => {
  const { plans } = await read(jsonLines(['a', 'b'].map((t) => FORMATS['openai-chat'](t, RUNS))));

  expect(plans.map(({ task }) => task)).toEqual(['a', 'b']);
});

test('a document that is cut short gives the calls before the cut', async () => {
  const whole = asText(FORMATS.atif('Build', RUNS));
  const { actions, problems } = await read(whole.slice(0, whole.lastIndexOf('built')));

  expect(actions).toHaveLength(2);
  expect(problems).toMatchObject([{ kind: 'bad_file', cause: 'ends in the middle of its JSON' }]);
});

test("a document's fault has its line", async () => {
  const { problems } = await read('{\n "steps": [\n  {"step_id": 1 "source": "user"}\n ]\n}');

  expect(problems).toMatchObject([{ kind: 'bad_file', line: 3 }]);
});

test.each([
  ['nothing', ''],
  ['prose', '# Notes\n\nNothing here.\n'],
  ['other JSON', { name: 'shop', scripts: { test: 'jest' } }],
  ['other JSON lines', '{"level":"info"}\n{"level":"warn"}\n'],
  ['bytes', Buffer.from([0xff, 0xd8, 0, 10, 0x80])],
])('%s is one problem', async (_, content) => {
  expect(await read(content)).toMatchObject({
    plans: [],
    problems: [{ kind: 'not_a_transcript' }],
  });
});

test('odd lines are named and the rest is read', async () => {
  const odd = ['null', 'x'.repeat(LARGEST_VALUE_BYTES + 1), '"\xff"', ''].join('\n');
  const log = Buffer.from(FORMATS['claude-code']('Build', RUNS));
  const { actions, problems } = await read(Buffer.concat([Buffer.from(odd, 'latin1'), log]));

  expect(problems.map(({ line, cause }) => `${line} ${cause}`)).toEqual([
    '1 is not a JSON object',
    '2 is larger than 24 MB',
    '3 is not UTF-8 text. Save the file as UTF-8.',
  ]);
  expect(actions).toHaveLength(3);
});

test('a one-line document too large to parse whole is streamed', async () => {
  const runs = Array(25).fill(['cat big', 0, 'x'.repeat(1024 * 1024)]);
  const { actions, problems } = await read(JSON.stringify(FORMATS.atif('Build', runs)));

  expect([actions.length, problems]).toEqual([25, []]);
}, 60_000);

test.each([
  ['with a byte order mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['without one', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a UTF-16 transcript, %s, is to be saved as UTF-8', async (_, encode) => {
  const { problems } = await read(encode(FORMATS.codex('Build it', RUNS)));
  expect(problems).toMatchObject([{ kind: 'bad_file', cause: expect.stringMatching(/as UTF-8/) }]);
});
