import { homedir } from 'node:os';
import type { Learning } from '@hardwon/loop';
import { count, oneLine } from '../../../output/layout';
import type { Response } from '../../../output/respond';
import { LINE_WIDTH } from '../patterns/describe';

/** What fits a screen. The rest is counted, and printed with `--all`. */
const SHOWN = { lessons: 10, pending: 3, mentions: 5, problems: 3 };

interface Options {
  dry_run: boolean;
  all?: boolean;
}

/** The screen that `learn` ends with. */
export function describeLearning(learning: Learning, options: Options): string {
  const shown = (section: keyof typeof SHOWN) => (options.all ? Infinity : SHOWN[section]);
  return [
    [describeImport(learning, options)],
    describeLessons(learning, shown('lessons')),
    describeMentions(learning, shown('mentions')),
    describePending(learning, shown('pending')),
    [learning.set_aside_summary].filter(Boolean),
    describeProblems(learning, shown('problems')),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

export function suggestNext(learning: Learning, dry_run: boolean): Response['hints'] {
  if (learning.transcripts === 0)
    return [{ command: 'hardwon learn --help', description: 'Transcripts can be named by path' }];
  const [top] = learning.lessons;
  if (dry_run || !top) return [];
  return [
    { command: `hardwon patterns show ${top.pattern.id}`, description: 'See the evidence' },
    { command: 'hardwon init', description: 'Have your agent told in time' },
  ];
}

function describeImport(learning: Learning, { dry_run }: Options): string {
  const { transcripts, plans, actions, nonzero_exits, known_actions } = learning;
  if (transcripts === 0) return 'Found no transcript.';
  const read = `Read ${count(transcripts, 'transcript')}`;
  if (plans + actions === 0) return `${read}: nothing new.`;
  const known = known_actions > 0 ? `; ${count(known_actions, 'call')} already known` : '';
  return (
    `${read} and ${dry_run ? 'would store' : 'stored'} ${count(plans, 'new plan')} and ` +
    `${count(actions, 'call')} (${count(nonzero_exits, 'non-zero exit')})${known}.`
  );
}

function describeLessons({ lessons, transcripts }: Learning, limit: number): string[] {
  if (lessons.length === 0)
    return transcripts === 0 ? [] : ['No lesson yet: no failure has recurred or shown its fix.'];

  const rows = lessons.slice(0, limit).flatMap(({ pattern, cost, fix }, index) => {
    const evidence =
      pattern.frequency === 0
        ? ['not seen here']
        : [
            `${count(cost, 'call')} lost in ${count(pattern.plans, 'plan')}`,
            `last on ${pattern.last_seen_at.slice(0, 10)}`,
          ];
    return [
      '',
      `${String(index + 1).padStart(2)}. ${oneLine(pattern.pattern, 2 * LINE_WIDTH)}`,
      `    ${fix === null ? 'No fix seen yet.' : `Fix: ${oneLine(fix, 2 * LINE_WIDTH)}`}`,
      `    ${[...evidence, ...(pattern.regressed ? ['regressed'] : []), pattern.id].join(' · ')}`,
    ];
  });
  return [`${count(lessons.length, 'lesson')}, costliest first:`, ...rows, ...more(lessons, limit)];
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
  const rows = pending.slice(0, limit).map(({ id, pattern, preventive_checks, fixes }) => {
    const suppressions = fixes.slice(0, 1).map(({ text }) => `Only ever suppressed: \`${text}\``);
    const words = [pattern, ...preventive_checks, ...suppressions].map((text) =>
      oneLine(text, LINE_WIDTH),
    );
    return `  ${id}  ${words.join(`\n${' '.repeat(id.length + 4)}`)}`;
  });
  const heading = 'Taught only if you approve (hardwon patterns approve <id>):';
  return [heading, ...rows, ...more(pending, limit)];
}

function describeProblems({ skipped, problems }: Learning, limit: number): string[] {
  const kinds = [
    ['bad_file', 'bad file', 'bad files'],
    ['bad_line', 'bad line', 'bad lines'],
    ['not_a_transcript', 'file that is no transcript', 'files that are no transcripts'],
    ['unanswered', 'call with no result yet', 'calls with no result yet'],
  ] as const;
  return kinds.flatMap(([kind, one, many]) => {
    if (skipped[kind] === 0) return [];
    const named = problems.filter((problem) => problem.kind === kind).slice(0, limit);
    const rows = named.map(({ file, line, cause }) => {
      const place = file.startsWith(`${homedir()}/`) ? file.replace(homedir(), '~') : file;
      return `  ${oneLine(`${place}${line === null ? '' : `:${line}`} ${cause}`, Infinity)}`;
    });
    const rest = skipped[kind] - named.length;
    const pointer = limit === Infinity ? '' : ' (--all names them)';
    return [
      `Skipped ${count(skipped[kind], one, many)}:`,
      ...rows,
      ...(rest > 0 ? [`  … and ${count(rest, 'more', 'more')}${pointer}`] : []),
    ];
  });
}

function more({ length }: unknown[], limit: number): string[] {
  return length > limit ? [`  … and ${length - limit} more (--all prints them)`] : [];
}
