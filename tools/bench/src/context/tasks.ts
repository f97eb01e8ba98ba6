import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from '../averages';
import type { SuiteOptions } from '../suite';

export interface Task {
  id: string;
  repo: string;
  query: string;
  gold_files: string[];
  gold_lines: Record<string, number[]>;
  corpus: string;
}

export function readRows<Row>(data: string, name: string): Row[] {
  const lines = readFileSync(join(data, 'context', name), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line) as Row);
}

/** A release such as `conda:django=4.0` is in the folder `conda_django_4.0`. */
export function corpusFolder({ corpora }: SuiteOptions, corpus: string): string {
  const folder = join(corpora ?? '', corpus.replace(/[:=@/]/g, '_'));
  // An installed Python package has no docs and few tests, which makes the search look better.
  const mark = corpus.startsWith('npm:') ? 'src' : 'PKG-INFO';
  if (corpora !== undefined && existsSync(join(folder, mark))) return folder;
  throw new Error(
    `This suite needs --corpora DIR, with the source archive of ${corpus} unpacked as ${folder}.`,
  );
}

/** The tasks by their trees, with paths from each tree's root. They are given from its `src` or `lib`. */
export function* byTree(
  options: SuiteOptions,
  tasks: Task[],
): Generator<[root: string, tasks: Task[]]> {
  for (const corpus of new Set(tasks.map((task) => task.corpus))) {
    const root = corpusFolder(options, corpus);
    const locate = (path: string) =>
      [`src/${path}`, `lib/${path}`].find((full) => existsSync(join(root, full))) ?? path;
    const located = tasks
      .filter((task) => task.corpus === corpus)
      .map((task) => ({
        ...task,
        gold_files: task.gold_files.map(locate),
        gold_lines: Object.fromEntries(
          Object.entries(task.gold_lines).map(([path, lines]) => [locate(path), lines]),
        ),
      }));
    yield [root, located];
  }
}

/** Acc@1, 5 and 10: the share of tasks with every changed file among the first so many. */
export function accuracy<Result extends { task: Task }>(
  results: Result[],
  filesOf: (result: Result) => string[],
): string {
  const hit = (result: Result, top: number) =>
    result.task.gold_files.every((path) => filesOf(result).slice(0, top).includes(path));
  return [1, 5, 10]
    .map((top) => (100 * mean(results.map((result) => Number(hit(result, top))))).toFixed(1))
    .join(' / ');
}
