import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { redact, redactJson } from '@hardwon/redact';
import { generator, POSITIONS, TOKENS } from '../../../../packages/redact/src/samples.fixture';
import { withVendorRules } from '../../../../packages/redact/src/shape/secretlint';
import { median } from '../averages';
import { HOSTILE, hostileText } from '../redaction/hostile';
import type { Figure, Suite } from '../suite';

const MEGABYTE = 1_000_000;
const ROUNDS = 3;
const PROSE = 'The build took 12 seconds, and wrote 14 files to dist/ with no warning.\n';
const SECRETS_PER_SHAPE = 50;

/** The usual quick redactor: whatever follows a suspicious word. */
const KEYWORD_RULE = /(?:token|secret|passw(?:or)?d|api_?key|bearer)\W{1,3}\S+/gi;

const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(2)}%`;

/** CPU time, since a busy machine would distort a ratio of wall times. */
async function cpuSeconds(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** secretlint's recommended rules alone, without the cost of its engine. */
async function secretlintFlags(texts: string[]): Promise<number> {
  return withVendorRules((flags) => texts.filter(flags).length);
}

function readRows(data: string): string[][] {
  return ['actions.jsonl', 'tool-errors.jsonl']
    .flatMap((file) =>
      readFileSync(join(data, 'failures', file), 'utf8')
        .trim()
        .split('\n'),
    )
    .map((line) => JSON.parse(line) as { command: string; output: string })
    .map(({ command, output }) => [command, output]);
}

async function ordinaryText(rows: string[][]): Promise<Figure[]> {
  let changed = 0;
  for (const row of rows) {
    const [command = '', output = ''] = row;
    if (!isDeepStrictEqual(await redactJson({ command, output }), { command, output })) changed++;
  }
  const joined = rows.map((row) => row.join('\n'));
  const byKeyword = joined.filter((text) => text.search(KEYWORD_RULE) !== -1).length;
  const bySecretlint = await secretlintFlags(joined);

  const texts = rows.flat();
  const megabytes = texts.join('').length / MEGABYTE;
  const ours = await cpuSeconds(async () => {
    for (const text of texts) await redact(text);
  });
  const theirs = await cpuSeconds(() => secretlintFlags(texts));
  return [
    {
      measure: `rows changed, of ${rows.length} (true secrets included)`,
      value: `${percent(changed, rows.length)} (${changed})`,
      beside: `keyword rule ${percent(byKeyword, rows.length)}; secretlint ${percent(bySecretlint, rows.length)}`,
    },
    {
      measure: 'speed on those rows',
      value: `${(megabytes / ours).toFixed(1)} MB/s`,
      beside: `secretlint's rules ${(megabytes / theirs).toFixed(1)} MB/s`,
    },
  ];
}

async function plantedSecrets(): Promise<Figure> {
  const random = generator(2026);
  const planted = Array.from({ length: SECRETS_PER_SHAPE }).flatMap(() => [
    ...Object.values(TOKENS).map((make) => ({ line: '§', secret: make(random) })),
    ...POSITIONS.map((line) => ({ line, secret: random(24) })),
  ]);
  const texts = planted.map(({ line, secret }) => line.replace('§', secret));
  const redacted = await Promise.all(texts.map((text) => redact(text)));
  const removed = (results: string[]) =>
    percent(
      planted.filter(({ secret }, index) => !results[index]?.includes(secret)).length,
      planted.length,
    );
  const byKeyword = removed(texts.map((text) => text.replace(KEYWORD_RULE, '')));
  return {
    measure: `planted secrets removed, of ${planted.length}`,
    value: removed(redacted),
    beside: `keyword rule ${byKeyword}; secretlint ${percent(await secretlintFlags(texts), planted.length)}`,
  };
}

/** The median of several rounds: a single one is mostly noise. */
async function secondsFor(recipe: [string, string], length: number): Promise<number> {
  const text = hostileText(recipe, length).slice(0, length);
  const times = [];
  while (times.length < ROUNDS) times.push(await cpuSeconds(() => redact(text)));
  return median(times);
}

async function hostileInput(rows: string[][]): Promise<Figure[]> {
  const real = await secondsFor(['', rows.flat().join('\n')], 10 * MEGABYTE);
  const prose = await secondsFor(['', PROSE], 10 * MEGABYTE);
  let slowest = { name: '', seconds: 0 };
  for (const [name, recipe] of Object.entries(HOSTILE)) {
    const seconds = await secondsFor(recipe, 10 * MEGABYTE);
    if (seconds > slowest.seconds) slowest = { name, seconds };
  }
  const against = (seconds: number) => `${(slowest.seconds / seconds).toFixed(1)}×`;
  return [
    {
      measure: `slowest 10 MB of ${Object.keys(HOSTILE).length} hostile inputs (${slowest.name})`,
      value: `${slowest.seconds.toFixed(1)} s`,
      beside: `${against(real)} 10 MB of those rows; ${against(prose)} 10 MB of one plain sentence`,
    },
  ];
}

const suite: Suite = async ({ data }) => [
  ...(await ordinaryText(readRows(data))),
  await plantedSecrets(),
  ...(await hostileInput(readRows(data))),
];

export default suite;
