import { homedir } from 'node:os';
import type { Learning } from '@hardwon/loop';
import { count, oneLine } from '../../../output/layout';

/**
 * What an import skipped: each kind's total, and its first `limit` by name. Any folder holds files
 * that are no transcripts, and calls that were cut short, so those are only counted, unless they are among the paths `given`.
 */
export function describeProblems(
  { skipped, problems }: Learning,
  limit: number,
  given: string[],
): string[] {
  const kinds = [
    ['bad_file', 'bad file', 'bad files'],
    ['bad_line', 'bad line', 'bad lines'],
    ['not_a_transcript', 'file that is no transcript', 'files that are no transcripts'],
    ['unanswered', 'call with no result yet', 'calls with no result yet'],
  ] as const;
  return kinds.flatMap(([kind, one, many]) => {
    if (skipped[kind] === 0) return [];
    const expected = (kind === 'not_a_transcript' || kind === 'unanswered') && limit < Infinity;
    const named = problems
      .filter((problem) => problem.kind === kind && (!expected || given.includes(problem.file)))
      .slice(0, limit);
    const rows = named.map(({ file, line, cause }) => {
      const place = file.startsWith(`${homedir()}/`) ? file.replace(homedir(), '~') : file;
      return `  ${oneLine(`${place}${line === null ? '' : `:${line}`} ${cause}`, Infinity)}`;
    });
    const rest = skipped[kind] - named.length;
    const pointer = limit === Infinity ? '' : ' (--all names them)';
    const total = `Skipped ${count(skipped[kind], one, many)}`;
    if (named.length === 0) return [`${total}${pointer}.`];
    return [
      `${total}:`,
      ...rows,
      ...(rest > 0 ? [`  … and ${count(rest, 'more', 'more')}${pointer}`] : []),
    ];
  });
}
