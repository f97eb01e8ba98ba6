import type { Call } from '../../calls/call';

/** How runners name a task as they start it, or as it fails: npm and pnpm, mise, make, just. */
const ANNOUNCEMENT =
  /^> (?:\S+@\S* )?(\S+)|^\[([\w:-]+)\] |^g?make\S*: \*\*\* \[(?:\S+ )?(\S+)\] Error|^error: Recipe `(\S+)`/gm;

/** Of one runner's tasks joined by `&&`, the last that the output names is the one that failed. */
export function failedTask(tasks: Call[], output: string): Call | undefined {
  const runners = new Set(tasks.map(({ key }) => key.split(' ')[0]));
  if (runners.size > 1 || tasks.slice(0, -1).some(({ status_hidden }) => status_hidden))
    return undefined;
  const named = new Set(
    Array.from(output.matchAll(ANNOUNCEMENT), (match) => match.slice(1).find(Boolean)),
  );
  return tasks.findLast(({ key }) => named.has(key.split(' ')[1] ?? ''));
}
