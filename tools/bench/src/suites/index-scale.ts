/** The built CLI's `context` on Django, cold and warm, on ten times as much, and beside a release. */
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { median } from '../averages';
import { corpusFolder, readRows, type Task } from '../context/tasks';
import { measure } from '../learn/measure';
import type { Figure, Suite, SuiteOptions } from '../suite';

const CORPUS = 'conda:django=4.2.5';
const COLD_ROUNDS = 3;

const program =
  process.env['HARDWON_BIN'] ??
  join(import.meta.dirname, '../../../../packages/cli/dist/hardwon.js');

/** Each copy has names of its own, so that the vocabulary grows as it would in a larger project. */
function makeTree(source: string, root: string, copies: number): string {
  mkdirSync(root);
  cpSync(source, root, { recursive: true });
  for (let copy = 1; copy < copies; copy++) {
    const folder = join(root, `copy${copy}`);
    cpSync(source, folder, { recursive: true });
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      if (!name.endsWith('.py')) continue;
      const text = readFileSync(join(folder, name), 'utf8');
      writeFileSync(join(folder, name), text.replace(/\b(def|class) \w+/g, `$&${copy}`));
    }
  }
  execFileSync('git', ['init', '-q'], { cwd: root });
  return root;
}

function call(root: string, { query }: Task, cli = program) {
  const start = performance.now();
  const { stdout, seconds, peak_mb } = measure(
    [cli, 'context', '--budget=13000', '--json', '--', query],
    root,
  );
  const { data } = JSON.parse(stdout) as { data: { tokens: number; index: { files: number } } };
  if (data.tokens === 0) throw new Error(`Nothing was found for ${query}`);
  return {
    wall: (performance.now() - start) / 1000,
    cpu: seconds,
    peak_mb,
    files: data.index.files,
  };
}

type Call = ReturnType<typeof call>;

function typical(calls: Call[]): Call {
  const of = (key: keyof Call) => median(calls.map((each) => each[key]));
  return { wall: of('wall'), cpu: of('cpu'), peak_mb: of('peak_mb'), files: of('files') };
}

function coldAndWarm(root: string, tasks: Task[], rounds: number): [Call, Call] {
  const cold: Call[] = [];
  const warm: Call[] = [];
  for (const task of tasks.slice(0, rounds)) {
    rmSync(join(root, '.git/hardwon'), { recursive: true, force: true });
    cold.push(call(root, task));
    warm.push(...tasks.map((each) => call(root, each)));
  }
  return [typical(cold), typical(warm)];
}

const show = ({ wall, cpu, peak_mb }: Call) =>
  `${wall.toFixed(2)} s (${cpu.toFixed(2)} s of CPU), ${peak_mb.toFixed(0)} MB`;
const ratios = (a: Call, b: Call) =>
  `time ×${(a.wall / b.wall).toFixed(2)}, CPU ×${(a.cpu / b.cpu).toFixed(2)}, memory ×${(a.peak_mb / b.peak_mb).toFixed(2)}`;

/** The whole source archive, with its docs and tests. The two programs take turns. */
function besideRelease(
  source: string,
  { scratch, release }: SuiteOptions,
  tasks: Task[],
): Figure[] {
  if (release === undefined) return [];
  const sides = [program, join(release, 'packages/cli/dist/hardwon.js')].map((cli, side) => {
    const root = makeTree(source, join(scratch, `whole${side}`), 1);
    return { cli, root, calls: [] as Call[] };
  });
  for (const task of [...tasks, ...tasks, ...tasks])
    for (const { cli, root, calls } of sides) calls.push(call(root, task, cli));
  const rows = { Cold: [0, 1], Warm: [1] };
  return Object.entries(rows).flatMap(([name, range]) => {
    const [ours, theirs] = sides.map(({ calls }) => typical(calls.slice(...range)));
    if (ours === undefined || theirs === undefined) return [];
    const beside = `of the release: ${ratios(ours, theirs)}`;
    return {
      measure: `${name}, the whole archive (${ours.files} files)`,
      value: show(ours),
      beside,
    };
  });
}

const suite: Suite = async (options) => {
  const archive = corpusFolder(options, CORPUS);
  const source = join(archive, 'django');
  const tasks = readRows<Task>(options.data, 'py.jsonl')
    .filter(({ corpus }) => corpus === CORPUS)
    .slice(0, 5);
  const [cold, warm] = coldAndWarm(
    makeTree(source, join(options.scratch, 'once'), 1),
    tasks,
    COLD_ROUNDS,
  );
  const [large_cold, large_warm] = coldAndWarm(
    makeTree(source, join(options.scratch, 'tenfold'), 10),
    tasks,
    1,
  );
  return [
    { measure: `Cold, ${cold.files} files`, value: show(cold) },
    {
      measure: `Warm, ${warm.files} files`,
      value: show(warm),
      beside: `of cold: ${ratios(warm, cold)}`,
    },
    {
      measure: `Cold, ${large_cold.files} files`,
      value: show(large_cold),
      beside: `of one copy: ${ratios(large_cold, cold)}`,
    },
    {
      measure: `Warm, ${large_warm.files} files`,
      value: show(large_warm),
      beside: `of one copy: ${ratios(large_warm, warm)}`,
    },
    ...besideRelease(archive, options, tasks),
  ];
};
export default suite;
