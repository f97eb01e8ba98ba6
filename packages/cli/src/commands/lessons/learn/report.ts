import { describeProposal, type ErrorPattern, type ReportRow } from '@hardwon/error-patterns';
import type { Learning } from '@hardwon/loop';
import { count, oneLine } from '../../../output/layout';
import type { Response } from '../../../output/respond';
import { LINE_WIDTH } from '../patterns/describe';
import { describeProblems } from './problems';

/** What fits a screen. The rest is counted, and printed with `--all`. */
const SHOWN = { lessons: 10, seen_once: 3, pending: 3, mentions: 5, problems: 3 };

interface Options {
  dry_run: boolean;
  all?: boolean;
  /** The paths that the user named. */
  given: string[];
}

/** The screen that `learn` ends with. */
export function describeLearning(learning: Learning, options: Options): string {
  const shown = (section: keyof typeof SHOWN) => (options.all ? Infinity : SHOWN[section]);
  return [
    learning.relearned === undefined || learning.transcripts > 0
      ? [describeImport(learning, options)]
      : [],
    describeRelearning(learning, options),
    describeLessons(learning, shown('lessons')),
    describeSeenOnce(learning, shown('seen_once')),
    describeMentions(learning, shown('mentions')),
    describePending(learning, shown('pending')),
    [learning.set_aside_summary].filter(Boolean),
    describeProblems(learning, shown('problems'), options.given),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

export function suggestNext(learning: Learning, dry_run: boolean): Response['hints'] {
  if (learning.transcripts === 0 && !learning.relearned)
    return [{ command: 'hardwon learn --help', description: 'Transcripts can be named by path' }];
  const [top] = learning.lessons;
  if (dry_run) return [];
  return [
    top
      ? { command: `hardwon patterns show ${top.pattern.id}`, description: 'See the evidence' }
      : { command: 'hardwon patterns', description: 'See the failures that are being watched' },
    { command: 'hardwon init', description: 'Have your agent told in time' },
  ];
}

function describeImport(learning: Learning, { dry_run }: Options): string {
  const { transcripts, plans, actions, nonzero_exits, known_actions } = learning;
  if (transcripts === 0) return 'Found no transcript.';
  const read = `Read ${count(transcripts, 'transcript')}`;
  const erased =
    learning.erased_actions > 0
      ? `; left out ${count(learning.erased_actions, 'forgotten or pruned call')}`
      : '';
  if (plans + actions === 0) return `${read}: nothing new${erased}.`;
  const known = known_actions > 0 ? `; ${count(known_actions, 'call')} already known` : '';
  return (
    `${read} and ${dry_run ? 'would store' : 'stored'} ${count(plans, 'new plan')} and ` +
    `${count(actions, 'call')} (${count(nonzero_exits, 'non-zero exit')})${known}${erased}.`
  );
}

function describeRelearning({ relearned }: Learning, { dry_run }: Options): string[] {
  if (relearned === undefined) return [];
  const kept = dry_run ? ' Nothing was stored.' : '';
  return [`Derived the lessons afresh from ${count(relearned, 'stored plan')}.${kept}`];
}

function describeLessons({ lessons, transcripts }: Learning, limit: number): string[] {
  if (lessons.length === 0)
    return transcripts === 0
      ? []
      : [
          'No lesson yet. A failure becomes one when its fix is clear, or when it hits several plans.',
        ];

  const rows = lessons.slice(0, limit).flatMap(describeLesson);
  return [`${count(lessons.length, 'lesson')}, costliest first:`, ...rows, ...more(lessons, limit)];
}

function describeLesson({ pattern, alike, fix }: ReportRow, index: number): string[] {
  const lines = [
    ...(fix === null ? [] : [oneLine(fix, 3 * LINE_WIDTH)]),
    oneLine(pattern.pattern, 2 * LINE_WIDTH),
    ...(fix === null ? [describeNoFix(pattern)] : []),
    describeCost(pattern),
    ...alike.flatMap((other) => [
      `Also ${oneLine(other.pattern, LINE_WIDTH)}`,
      describeCost(other),
    ]),
  ];
  return ['', `${String(index + 1).padStart(2)}. ${lines.join('\n    ')}`];
}

function describeNoFix(pattern: ErrorPattern): string {
  if (describeProposal(pattern)) return 'Its fix waits for your approval.';
  return pattern.kind === 'standing'
    ? 'For you to mend: there is no fix to teach.'
    : 'No fix seen yet.';
}

function describeCost(pattern: ErrorPattern): string {
  const { cause, calls_lost, frequency, plans, last_seen_at, regressed, id } = pattern;
  if (frequency === 0) return `not seen here · ${id}`;
  const noun = pattern.origin === 'correction' ? 'correction' : 'failure';
  const cost = cause ? `${count(calls_lost, 'call')} lost` : count(frequency, noun);
  const last = `last on ${last_seen_at.slice(0, 10)}${regressed ? ', after it had stopped' : ''}`;
  return `${cost} in ${count(plans, 'plan')} · ${last} · ${id}`;
}

/** Until there is a lesson, these show what one will look like. */
function describeSeenOnce({ lessons, seen_once }: Learning, limit: number): string[] {
  if (lessons.length > 0 || seen_once.length === 0) return [];
  const rows = seen_once
    .slice(0, limit)
    .map(({ id, pattern, preventive_checks }) => besideId(id, [...preventive_checks, pattern]));
  return ['Seen once so far, and taught if they keep coming:', ...rows, ...more(seen_once, limit)];
}

function describeMentions({ mentions }: Learning, limit: number): string[] {
  if (mentions.length === 0) return [];
  const rows = mentions
    .slice(0, limit)
    .flatMap(({ file, line, text, names, pattern_id }) => [
      `  ${file}:${line} names \`${oneLine(names)}\` (${pattern_id})`,
      `    ${oneLine(text, LINE_WIDTH)}`,
    ]);
  return [
    "Your agent's instructions name things known to fail:",
    ...rows,
    ...more(mentions, limit),
  ];
}

function describePending({ pending }: Learning, limit: number): string[] {
  if (pending.length === 0) return [];
  const rows = pending
    .slice(0, limit)
    .map((one) => besideId(one.id, [describeProposal(one) ?? [], one.pattern].flat()));
  const heading = 'Taught only if you approve (hardwon patterns approve <id>):';
  return [heading, ...rows, ...more(pending, limit)];
}

function besideId(id: string, texts: string[]): string {
  const lines = texts.map((text) => oneLine(text, LINE_WIDTH));
  return `  ${id}  ${lines.join(`\n${' '.repeat(id.length + 4)}`)}`;
}

function more({ length }: unknown[], limit: number): string[] {
  return length > limit ? [`  … and ${length - limit} more (--all prints them)`] : [];
}
