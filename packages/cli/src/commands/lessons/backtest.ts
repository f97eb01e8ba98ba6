import type { Backtest, LessonRecord } from '@hardwon/loop';
import { command, type CommandFactory } from '../../command';
import { count, oneLine } from '../../output/layout';
import { LINE_WIDTH } from './patterns/describe';
import { findPatterns } from './patterns/find';

export const backtest: CommandFactory = (session) =>
  command(
    'backtest',
    'Show what each lesson would have said over the stored plans',
    'hardwon backtest',
    'hardwon backtest 3fa2',
  )
    .argument('[id...]', 'ids, or the start of each (default: every lesson)')
    .action(async (prefixes) => {
      const named = await findPatterns(session, prefixes);
      const ids = named.length > 0 ? named.map(({ id }) => id) : undefined;
      const data = await (await session.loop('read')).backtest({ ids });
      const learn = { command: 'hardwon learn', description: 'Learn from past sessions' };
      session.respond({ data, text: describe(data), hints: data.calls === 0 ? [learn] : [] });
    });

function describe({ lessons, plans, calls }: Backtest): string {
  if (calls === 0) return 'No calls are stored, so there is nothing to replay.';
  const replayed = `Replayed ${count(calls, 'call')} in ${count(plans, 'plan')}, knowing at each only what came before.`;
  if (lessons.length === 0) return `${replayed}\nNo lesson would have spoken.`;
  return [replayed, ...lessons.map(describeLesson)].join('\n\n');
}

function describeLesson(lesson: LessonRecord): string {
  const { id, pattern, preventive_checks, status, matched, failed, worked, plans, failures } =
    lesson;
  const record =
    matched === 0
      ? 'Would have warned of no call.'
      : `Would have warned of ${count(matched, 'call')} in ${count(plans, 'plan')}: ${failed} failed, ${worked} worked.`;
  const all = failures > 0 ? ` Its failure came ${count(failures, 'time')} in all.` : '';
  const wording = [pattern, ...preventive_checks.slice(0, 1)].map((text) =>
    oneLine(text, 2 * LINE_WIDTH),
  );
  return [`${id}${status === 'live' ? '' : ` (now ${status})`}`, ...wording, record + all].join(
    '\n  ',
  );
}
