import type { LessonStats, Stats } from '@hardwon/loop';
import { age, command, type CommandFactory } from '../../../command';
import { count, oneLine, table } from '../../../output/layout';

const MOST_LESSONS = 20;

export const stats: CommandFactory = (session) =>
  command(
    'stats',
    'Show what agents were told, and whether it helped',
    'hardwon patterns stats --since 7d',
  )
    .option('--since <age>', 'count only what was said since, as 12h, 7d or 8w', age)
    .action(async ({ since }) => {
      const loop = await session.loop('read');
      const start = since === undefined ? undefined : new Date(Math.max(Date.now() - since, 0));
      const data = await loop.stats({ since: start });
      session.respond({ kind: 'stats', data, text: describe(data) });
    });

function describe(stats: Stats): string {
  const { warned, denied, asked, followed, overridden, by_lesson, since } = stats;
  const tally = (counts: Record<string, number>) =>
    Object.entries(counts)
      .flatMap(([name, number]) => (number > 0 ? `${number} ${name}` : []))
      .join(', ');
  const known = [
    ['Patterns', `${stats.total_patterns}, from ${count(stats.total_failures, 'failure')}`],
    ['Lessons', String(stats.lessons)],
    ['By kind', tally(stats.by_kind)],
    ['By status', tally(stats.by_status)],
  ];
  const period = since ? ` since ${since.slice(0, 10)}` : '';
  if (by_lesson.length === 0) return `Agents have been told nothing${period}.\n\n${table(known)}`;

  const saved = Math.round(stats.estimated_calls_saved);
  const said = [
    [
      'Said',
      `${count(warned, 'warning')}, ${count(denied, 'denial')}, ${asked} put to you${period}`,
    ],
    ['Followed', count(followed, 'time')],
    [
      'Overridden',
      `${count(overridden, 'time')}: ${stats.overridden_failed} then failed, ${stats.overridden_worked} then worked`,
    ],
    ...(saved > 0
      ? [
          [
            'Saved',
            `about ${count(saved, 'call')} (an estimate, from what each failure cost before)`,
          ],
        ]
      : []),
  ];
  const heading = [
    'ID',
    'WARNED',
    'STOPPED',
    'FOLLOWED',
    'OVERRIDDEN',
    'FAILURES PER PLAN',
    'LESSON',
  ];
  const more =
    by_lesson.length > MOST_LESSONS ? ` --json has all ${by_lesson.length} lessons.` : '';
  return [
    table(said),
    table([heading, ...by_lesson.slice(0, MOST_LESSONS).map(toRow)]),
    `Failures per plan are before → since it was first shown, each with its number of plans.${more}`,
    table(known),
  ].join('\n\n');
}

function toRow(lesson: LessonStats): string[] {
  const { id, warned, denied, asked, followed, overridden, before, since } = lesson;
  const rate = ({ per_plan, plans }: LessonStats['before']) =>
    `${per_plan?.toFixed(2) ?? '–'} (${plans})`;
  const rates = before.failures + since.failures > 0 ? `${rate(before)} → ${rate(since)}` : '';
  const counts = [warned, denied + asked, followed, overridden].map(String);
  return [id.slice(0, 8), ...counts, rates, oneLine(lesson.pattern, 80)];
}
