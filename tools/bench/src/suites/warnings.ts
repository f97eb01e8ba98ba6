/** Replays an agent's shell history: before each command, is it warned about, and does it then fail? */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ErrorPatternService } from '@hardwon/error-patterns';
import type { Figure, Suite } from '../suite';

interface Row {
  project: string;
  plan_id: string;
  command: string;
  exit_code: number;
  output: string;
  repeat_setup: boolean;
}

const warnings: Suite = async ({ data }) => {
  const rows = readFileSync(join(data, 'failures/actions.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);

  const ours = score(rows, await replay(rows));
  const exact = score(rows, warnAfterSameCommand(rows));
  return ours.map((figure, index) => ({
    ...figure,
    beside: `${exact[index]?.value} for "this exact command failed last time"`,
  }));
};

async function replay(rows: Row[]): Promise<boolean[]> {
  const service = new ErrorPatternService();
  const warned = [];
  for (const { project, plan_id, command, exit_code, output } of rows) {
    const { matches } = await service.check({ project, plan_id, command });
    warned.push(matches.length > 0);
    await service.observe({ project, plan_id, command, exit_code, output });
  }
  return warned;
}

function warnAfterSameCommand(rows: Row[]): boolean[] {
  const failed = new Map<string, boolean>();
  return rows.map(({ project, command, exit_code }) => {
    const key = `${project} ${command}`;
    const warned = failed.get(key) ?? false;
    failed.set(key, exit_code !== 0);
    return warned;
  });
}

function score(rows: Row[], warned: boolean[]): Figure[] {
  const flagged = rows.filter((_, index) => warned[index]);
  const succeeded = ({ exit_code }: Row) => exit_code === 0;
  const repeats = ({ repeat_setup }: Row) => repeat_setup;
  const nags = flagged.filter(succeeded).length;
  const share = (part: number, whole: number, scale = 1, unit = '') =>
    `${((scale * part) / whole).toFixed(3)}${unit} (${part} of ${whole})`;
  return [
    { measure: 'Precision', value: share(flagged.length - nags, flagged.length) },
    {
      measure: 'Repeat recall',
      value: share(flagged.filter(repeats).length, rows.filter(repeats).length),
    },
    { measure: 'Nag rate', value: share(nags, rows.filter(succeeded).length, 100, '%') },
  ];
}

export default warnings;
