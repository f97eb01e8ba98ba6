import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { redact } from '@hardwon/redact';
import { generator, POSITIONS, TOKENS } from '../../../../packages/redact/src/samples.fixture';
import { withVendorRules } from '../../../../packages/redact/src/shape/secretlint';
import { mean, median } from '../averages';
import { HOSTILE, hostileText } from '../redaction/hostile';
import type { Figure, Suite } from '../suite';

const MEGABYTE = 1_000_000;
const LEAST_ROUNDS = 3;
const LEAST_SECONDS = 1;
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
    const redacted = await Promise.all(row.map(redact));
    if (redacted.some((text, index) => text !== row[index])) changed++;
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
  const redacted = await Promise.all(texts.map(redact));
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

/**
 * The runs on 1 MB stand on both sides of the run on 10 MB, so that a change in the machine's load
 * meets both. The medians of several rounds are taken: the worst of single ones is mostly noise.
 */
async function timeBothSizes(recipe: [string, string]): Promise<{ small: number; large: number }> {
  const [small, large] = [hostileText(recipe, MEGABYTE), hostileText(recipe, 10 * MEGABYTE)];
  const time = (text: string) => cpuSeconds(() => redact(text));
  await redact(small);
  const times = { small: [] as number[], large: [] as number[] };
  for (let spent = 0; times.large.length < LEAST_ROUNDS || spent < LEAST_SECONDS;) {
    const before = [await time(small), await time(small)];
    const seconds = await time(large);
    times.small.push(mean([...before, await time(small), await time(small)]));
    times.large.push(seconds);
    spent += seconds;
  }
  return { small: median(times.small), large: median(times.large) };
}

async function hostileInput(): Promise<Figure[]> {
  const timings: { name: string; small: number; large: number }[] = [];
  for (const [name, recipe] of Object.entries(HOSTILE)) {
    timings.push({ name, ...(await timeBothSizes(recipe)) });
  }
  const total = (size: 'small' | 'large') => timings.reduce((sum, timing) => sum + timing[size], 0);
  const [steepest] = timings.toSorted((a, b) => b.large / b.small - a.large / a.small);
  const [slowest] = timings.toSorted((a, b) => b.large - a.large);
  if (steepest === undefined || slowest === undefined) return [];
  return [
    {
      measure: `10 MB against 1 MB, ${timings.length} hostile inputs together`,
      value: `${(total('large') / total('small')).toFixed(1)}×`,
    },
    {
      measure: `the same, for the worst one (${steepest.name})`,
      value: `${(steepest.large / steepest.small).toFixed(1)}×`,
    },
    { measure: `slowest 10 MB (${slowest.name})`, value: `${slowest.large.toFixed(1)} s` },
  ];
}

const suite: Suite = async ({ data }) => [
  ...(await ordinaryText(readRows(data))),
  await plantedSecrets(),
  ...(await hostileInput()),
];

export default suite;
