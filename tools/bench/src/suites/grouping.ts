/** Does `kind` put failures into the groups that they were made from? */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { fingerprintFailure } from '@hardwon/error-patterns';
import type { Suite } from '../suite';

interface Row {
  command: string;
  exit_code: number;
  output: string;
  group: string;
}

/** The first line that mentions an error, with its quotes, paths and numbers masked. */
function maskedErrorLine({ output }: Row): string {
  const lines = stripVTControlCharacters(output).split('\n');
  const line = lines.find((text) =>
    /error\b|fatal|fail|not found|denied|conflict|\*\*\*/i.test(text),
  );
  return (line ?? '').replace(/'[^']*'|"[^"]*"|‘[^’]*’|\S*[/.]\w\S*|\d+/g, '_');
}

/**
 * Accuracy is the share of rows whose predicted group has exactly the members of their true one.
 * F1 is over the pairs of rows that share a group.
 */
function score(rows: Row[], predict: (row: Row) => string) {
  const labelled = rows.map((row) => ({ truth: row.group, guess: predict(row) }));
  let exact = 0;
  let rightPairs = 0;
  let allPairs = 0;
  for (const { truth, guess } of labelled) {
    const fellows = labelled.filter((other) => other.truth === truth);
    const guessed = labelled.filter((other) => other.guess === guess).length;
    const both = fellows.filter((other) => other.guess === guess).length;
    if (both === fellows.length && both === guessed) exact++;
    rightPairs += both - 1;
    allPairs += fellows.length - 1 + (guessed - 1);
  }
  return { accuracy: exact / rows.length, f1: (2 * rightPairs) / allPairs };
}

/** The CPU time to fingerprint one failure after so many characters of the others' output. */
function cpuTime(rows: Row[], characters: number): number {
  const log = rows.map(({ output }) => output).join('\n');
  const output = log.repeat(Math.ceil(characters / log.length)).slice(0, characters);
  const start = process.cpuUsage();
  fingerprintFailure({ command: 'make', exit_code: 2, output });
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const suite: Suite = async ({ data }) => {
  const rows = readFileSync(join(data, 'failures/tool-errors.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);
  const ours = score(
    rows,
    ({ command, exit_code, output }) => fingerprintFailure({ command, exit_code, output }).kind,
  );
  const baseline = score(rows, maskedErrorLine);
  cpuTime(rows, 1e6);
  const [small, large] = [cpuTime(rows, 1e6), cpuTime(rows, 1e7)];
  return [
    {
      measure: 'grouping accuracy',
      value: ours.accuracy.toFixed(2),
      beside: `${baseline.accuracy.toFixed(2)} (masked error line)`,
    },
    {
      measure: 'pairwise F1',
      value: ours.f1.toFixed(2),
      beside: `${baseline.f1.toFixed(2)} (masked error line)`,
    },
    {
      measure: 'CPU time for 10 MB of errors, against 1 MB',
      value: `${(large / small).toFixed(1)} times (${large.toFixed(0)} ms)`,
      beside: '10 times (linear)',
    },
  ];
};

export default suite;
