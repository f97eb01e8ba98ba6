import type { Call } from '../../calls/call';
import { linesOf } from '../../toolchains';

/** Of one runner's tasks joined by `&&`, the last that the output names is the one that failed. */
export function failedTask(tasks: Call[], output: string): Call | undefined {
  const runners = new Set(tasks.map(({ key }) => key.split(' ')[0]));
  if (runners.size > 1 || tasks.slice(0, -1).some(({ status_hidden }) => status_hidden))
    return undefined;
  const found = linesOf('announcement').flatMap((row) => [
    ...output.matchAll(new RegExp(row, 'gm')),
  ]);
  const named = new Set(found.map((match) => match.slice(1).find(Boolean)));
  return tasks.findLast(({ key }) => named.has(key.split(' ')[1] ?? ''));
}
