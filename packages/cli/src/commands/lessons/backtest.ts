import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ValidationError } from '@hardwon/core-types';
import { checkExamples, type LessonEntry } from '@hardwon/error-patterns';
import type { Backtest, LessonRecord } from '@hardwon/loop';
import { command, type CommandFactory } from '../../command';
import { count, oneLine } from '../../output/layout';
import { LessonsOnDisk } from '../../project/lessons-on-disk';
import { LINE_WIDTH } from './patterns/describe';
import { findPatterns } from './patterns/find';

export const backtest: CommandFactory = (session) =>
  command(
    'backtest',
    'Show what each lesson would have said over the stored plans',
    'hardwon backtest',
    'hardwon backtest --file draft.yaml',
  )
    .argument('[id...]', 'ids, or the start of each (default: every lesson)')
    .option('--file <path>', 'try the lessons and rules of a draft file, without adopting them')
    .action(async (prefixes, { file }) => {
      const lessons = file === undefined ? undefined : await readDraft(file, session.cwd);
      const named = await findPatterns(session, prefixes);
      const ids = named.length > 0 ? named.map(({ id }) => id) : undefined;
      const data = await (await session.loop('read')).backtest({ ids, lessons });
      const learn = { command: 'hardwon learn', description: 'Learn from past sessions' };
      session.respond({
        data,
        text: describe(data, ids !== undefined),
        hints: data.calls === 0 ? [learn] : [],
      });
    });

async function readDraft(file: string, cwd: string) {
  const path = resolve(cwd, file);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new ValidationError('--file', `must name a lessons file, and ${file} is none`);
  return requireRightExamples(await new LessonsOnDisk([path], cwd).entries(), file);
}

export function requireRightExamples(entries: LessonEntry[], file: string): LessonEntry[] {
  const [wrong] = entries.flatMap(checkExamples);
  if (wrong) throw new ValidationError(file, `has a rule that is wrong: ${wrong}`);
  return entries;
}

function describe({ lessons, plans, calls }: Backtest, named: boolean): string {
  if (calls === 0) return 'No calls are stored, so there is nothing to replay.';
  const replayed = `Replayed ${count(calls, 'call')} in ${count(plans, 'plan')}, knowing at each only what came before.`;
  if (lessons.length === 0) return `${replayed}\nNo lesson would have spoken.`;
  const shown = lessons.filter(({ matched, failures }) => named || matched > 0 || failures !== 1);
  const rest = lessons.length - shown.length;
  const more =
    rest > 0 ? [`${count(rest, 'other lesson')} failed once, and never came up again.`] : [];
  return [replayed, ...shown.map(describeLesson), ...more].join('\n\n');
}

function describeLesson(lesson: LessonRecord): string {
  const { id, pattern, preventive_checks, status, matched, failed, worked, plans, failures } =
    lesson;
  const verb = { deny: 'stopped', ask: 'asked about', none: 'warned of' }[lesson.enforce ?? 'none'];
  const examples = lesson.examples.map(({ call }) => `  · ${oneLine(call, LINE_WIDTH)}`);
  const where = lesson.on_all_branches ? ' Branches are not stored, so all were counted.' : '';
  const record =
    matched === 0
      ? `Would have ${verb} no call.`
      : `Would have ${verb} ${count(matched, 'call')} in ${count(plans, 'plan')}: ${failed} failed, ${worked} worked.`;
  const all = failures > 0 ? ` Its failure came ${count(failures, 'time')} in all.` : '';
  const wording = [pattern, ...preventive_checks.slice(0, 1)].map((text) =>
    oneLine(text, 2 * LINE_WIDTH),
  );
  return [
    `${id}${status === 'live' ? '' : ` (now ${status})`}`,
    ...wording,
    record + all + where,
    ...examples,
  ].join('\n  ');
}
