/** How well `context` finds the files and lines that real fixes changed. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as current from '@hardwon/code-index';
import { mean } from '../averages';
import { fitWeights, scoreWith, type Example } from '../context/fit-weights';
import { plainBm25 } from '../context/plain-bm25';
import { accuracy, byTree, readRows, type Task } from '../context/tasks';
import type { Figure, Suite, SuiteOptions } from '../suite';

const BUDGET = 13_000;
const SETS = { 'Python issues': 'py.jsonl', 'TypeScript fixes': 'ts.jsonl' };

interface Result {
  task: Task;
  set: string;
  /** By the weights that ship, which were fitted on this task too. */
  shipped: string[];
  /** By weights that were fitted without this task's repository. */
  held_out: string[];
  /** The share of the changed lines that are shown in full. */
  lines: number;
  candidates: (Example[number] & { path: string })[];
}

const suite: Suite = async (options) => {
  const ours = await run(current, options);
  const release =
    options.release &&
    (await run(
      (await import(
        pathToFileURL(join(options.release, 'packages/code-index/dist/index.js')).href
      )) as typeof current,
      options,
    ));

  const compare = (name: string, isIn: (result: Result) => boolean): Figure => {
    const theirs = release ? release.filter(isIn) : undefined;
    return {
      measure: `${name} (${ours.filter(isIn).length}), Acc@1 / 5 / 10, repository left out`,
      value: accuracy(ours.filter(isIn), ({ held_out }) => held_out),
      beside:
        theirs &&
        `release: ${accuracy(theirs, ({ held_out }) => held_out)}; ` +
          `with its own weights, which saw these tasks: ${accuracy(theirs, ({ shipped }) => shipped)}`,
    };
  };
  const lines = (results: Result[], set: string) =>
    `${(100 * mean(results.filter((each) => each.set === set && each.lines >= 0).map((each) => each.lines))).toFixed(1)}%`;
  return [
    ...Object.entries(SETS).flatMap(([set, file]) => [
      compare(set, (result) => result.set === set),
      { measure: `${set}, plain BM25`, value: '', beside: baseline(options, file) },
      {
        measure: `${set}, changed lines inside ${BUDGET} tokens, not held out`,
        value: lines(ours, set),
        beside: release ? `release: ${lines(release, set)}` : undefined,
      },
    ]),
    ...reposOf(ours).map((repo) => compare(repo, ({ task }) => task.repo === repo)),
    {
      measure: `Weights of ${Object.keys(current.WEIGHTS).join(', ')}`,
      value: Object.values(current.WEIGHTS).join(' '),
      beside: `fitted now: ${fit(ours)
        .map((weight) => weight.toFixed(1))
        .join(' ')}`,
    },
  ];
};
export default suite;

const reposOf = (results: Result[]) => [...new Set(results.map(({ task }) => task.repo))];

/** A repository's tasks together count by the root of their number, so that the largest doesn't decide. */
function fit(results: Result[]): number[] {
  const sizeOf = (repo: string) => results.filter(({ task }) => task.repo === repo).length;
  return fitWeights(
    results.map(({ candidates }) => candidates),
    results.map(({ task }) => 1 / Math.sqrt(sizeOf(task.repo))),
  );
}

async function run({ openCodeIndex, WEIGHTS }: typeof current, options: SuiteOptions) {
  const names = Object.keys(WEIGHTS) as (keyof current.Evidence)[];
  const results: Result[] = [];
  for (const [set, file] of Object.entries(SETS)) {
    for (const [root, tasks] of byTree(options, readRows<Task>(options.data, file))) {
      // Indexing takes minutes, so each program's indexes are kept beside the trees.
      const cache_dir = `${root}.${WEIGHTS === current.WEIGHTS ? 'index' : 'release-index'}`;
      const index = await openCodeIndex({ root, cache_dir });
      for (const task of tasks) {
        const { query, gold_files } = task;
        const { files, fragments } = await index.assemble({ max_tokens: BUDGET }, { query });
        const candidates = index.search(query).map(({ file: { path }, evidence, penalty }) => ({
          path,
          values: names.map((name) => evidence[name]),
          offset: -penalty,
          is_gold: gold_files.includes(path),
        }));
        const lines = shareShown(task, fragments);
        results.push({ task, set, shipped: files, held_out: [], lines, candidates });
      }
    }
  }
  for (const repo of reposOf(results)) {
    const weights = fit(results.filter(({ task }) => task.repo !== repo));
    for (const result of results.filter(({ task }) => task.repo === repo)) {
      result.held_out = result.candidates
        .toSorted((a, b) => scoreWith(weights, b) - scoreWith(weights, a))
        .map(({ path }) => path);
    }
  }
  return results;
}

function baseline(options: SuiteOptions, file: string): string {
  const results = [...byTree(options, readRows<Task>(options.data, file))].flatMap(
    ([root, tasks]) => {
      const rank = plainBm25(root);
      return tasks.map((task) => ({ task, files: rank(task.query) }));
    },
  );
  return accuracy(results, ({ files }) => files);
}

/** NaN for a fix that names no line. */
function shareShown({ gold_lines }: Task, fragments: current.CodeContext['fragments']): number {
  const isShown = (file: string, line: number) =>
    fragments.some(
      ({ path, depth, start_line = 0, end_line = 0 }) =>
        path === file && depth === 9 && start_line <= line && line <= end_line,
    );
  return mean(
    Object.entries(gold_lines).flatMap(([file, lines]) =>
      lines.map((line) => Number(isShown(file, line))),
    ),
  );
}
