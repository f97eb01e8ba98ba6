/** How well `context` finds the files and lines that real fixes changed. */
import { openCodeIndex, WEIGHTS, type Evidence } from '@hardwon/code-index';
import { loadTokenCounter, type TokenCounter } from '@hardwon/context-strategies';
import { mean } from '../averages';
import { fitWeights, scoreWith, type Example } from '../context/fit-weights';
import { plainBm25, type Span } from '../context/plain-bm25';
import { corpusFolder, readRows, type Task } from '../context/tasks';
import type { Figure, Suite, SuiteOptions } from '../suite';

const BUDGET = 13_000;
const NAMES = Object.keys(WEIGHTS) as (keyof Evidence)[];

interface Answer {
  files: string[];
  /** What is shown in full. An outline holds no gold line. */
  spans: Partial<Span>[];
}

interface Result {
  task: Task;
  ours: Answer;
  plain: Answer;
  candidates: (Example[number] & { path: string })[];
}

const suite: Suite = async (options) => {
  const sets = {
    'Python issues': await runTasks(options, readRows<Task>(options.data, 'py.jsonl')),
    'TypeScript fixes': await runTasks(options, readRows<Task>(options.data, 'ts.jsonl')),
  };
  const all = Object.values(sets).flat();
  const fit = (results: Result[]) =>
    fitWeights(
      results.map(({ candidates }) => candidates),
      NAMES.length,
    );
  const repos = [...new Set(all.map(({ task }) => task.repo))];
  const without = new Map(
    repos.map((repo) => [repo, fit(all.filter(({ task }) => task.repo !== repo))]),
  );
  const heldOut = ({ task, candidates }: Result) => {
    const weights = without.get(task.repo) ?? [];
    return candidates
      .toSorted((a, b) => scoreWith(weights, b) - scoreWith(weights, a))
      .map(({ path }) => path);
  };

  const files = (name: string, results: Result[]): Figure => ({
    measure: `${name} (${results.length}), file Acc@1 / 5 / 10`,
    value: `${accuracy(results, ({ ours }) => ours.files)}; repository left out: ${accuracy(results, heldOut)}`,
    beside: `plain BM25: ${accuracy(results, ({ plain }) => plain.files)}`,
  });
  return [
    ...Object.entries(sets).flatMap(([name, results]) => [
      files(name, results),
      {
        measure: `${name}, gold lines inside ${BUDGET} tokens`,
        value: coverage(results, 'ours'),
        beside: `plain BM25: ${coverage(results, 'plain')}`,
      },
    ]),
    ...repos.map((repo) =>
      files(
        repo,
        all.filter(({ task }) => task.repo === repo),
      ),
    ),
    {
      measure: `Weights of ${NAMES.join(', ')}`,
      value: Object.values(WEIGHTS).join(' '),
      beside: `fitted now: ${fit(all)
        .map((weight) => weight.toFixed(1))
        .join(' ')}`,
    },
  ];
};
export default suite;

async function runTasks(options: SuiteOptions, tasks: Task[]): Promise<Result[]> {
  const counter = await loadTokenCounter();
  const results: Result[] = [];
  for (const corpus of new Set(tasks.map((task) => task.corpus))) {
    const root = corpusFolder(options, corpus);
    const index = await openCodeIndex({ root });
    const { rankFiles, rankWindows } = plainBm25(root);
    for (const task of tasks.filter((candidate) => candidate.corpus === corpus)) {
      const { query, gold_files } = task;
      const { files, fragments, text } = await index.assemble({ max_tokens: BUDGET }, { query });
      if (counter.count(text) > BUDGET) throw new Error(`${task.id} is over its budget.`);
      results.push({
        task,
        ours: { files, spans: fragments.filter(({ depth }) => depth === 9) },
        plain: {
          files: rankFiles(query)
            .slice(0, 10)
            .map(({ path }) => path),
          spans: leadingSpans(rankWindows(query), counter),
        },
        candidates: index.search(query).map(({ file: { path }, evidence, penalty }) => ({
          path,
          values: NAMES.map((name) => evidence[name]),
          offset: -penalty,
          is_gold: gold_files.includes(path),
        })),
      });
    }
  }
  return results;
}

function leadingSpans(ranked: Span[], counter: TokenCounter): Span[] {
  let room = BUDGET;
  const first_out = ranked.findIndex(
    ({ path, content }) => (room -= counter.count(`${path}\n${content}`)) < 0,
  );
  return first_out === -1 ? ranked : ranked.slice(0, first_out);
}

const percent = (share: number) => (share * 100).toFixed(1);

function accuracy(results: Result[], filesOf: (result: Result) => string[]): string {
  const hit = (result: Result, top: number) =>
    result.task.gold_files.every((path) => filesOf(result).slice(0, top).includes(path));
  return [1, 5, 10]
    .map((top) => percent(mean(results.map((result) => Number(hit(result, top))))))
    .join(' / ');
}

function coverage(results: Result[], side: 'ours' | 'plain'): string {
  const hits = results.map((result) =>
    Object.entries(result.task.gold_lines).flatMap(([path, lines]) => {
      const spans = result[side].spans.filter((span) => span.path === path);
      return lines.map((line) =>
        Number(
          spans.some(({ start_line = 0, end_line = 0 }) => start_line <= line && line <= end_line),
        ),
      );
    }),
  );
  const per_task = mean(hits.filter((lines) => lines.length > 0).map(mean));
  return `${percent(per_task)}% a task (${percent(mean(hits.flat()))}% of all lines)`;
}
