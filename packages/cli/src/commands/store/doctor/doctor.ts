import { formatFooter } from '@hardwon/feedback-genesis';
import { command, type CommandFactory } from '../../../command';
import type { Session } from '../../../session';
import type { Check, Finding } from './check';
import { CHECKS } from './checks';

interface Result extends Finding {
  name: string;
  status: 'ok' | 'problem' | 'skipped';
}

export const doctor: CommandFactory = (session) =>
  command(
    'doctor',
    'Check the store, the files, the index and the hooks (exit 1 on a problem)',
    'hardwon doctor',
  ).action(async () => {
    const checks: Result[] = [];
    for (const check of CHECKS) checks.push(await runCheck(check, session));
    const problems = checks.flatMap((check) => check.problems);
    session.respond({
      kind: 'doctor',
      data: { healthy: problems.length === 0, checks },
      text: checks.map(describe).join('\n'),
      // A person sees each command under its problem.
      hints: session.json ? problems.map(({ fix }) => fix) : [],
      exit_code: problems.length > 0 ? 1 : 0,
    });
  });

/** A check that can't run doesn't keep the others from running. */
async function runCheck(check: Check, session: Session): Promise<Result> {
  const { name } = check;
  try {
    const finding = await check.run(session);
    return { name, status: finding.problems.length > 0 ? 'problem' : 'ok', ...finding };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'settings' || code === 'newer_format')
      return {
        name,
        status: 'skipped',
        summary: 'not checked until the settings can be read',
        problems: [],
      };
    const fix = { command: 'hardwon doctor', description: 'Remove the cause, and check again' };
    return { name, status: 'problem', summary: '', problems: [{ message, fix }] };
  }
}

const MARKS = { ok: '✓', problem: '✗', skipped: '-' };
const NAME_WIDTH = Math.max(...CHECKS.map(({ name }) => name.length));

function describe({ name, status, summary, details = [], problems }: Result): string {
  const label = `${MARKS[status]} ${name.padEnd(NAME_WIDTH)}  `;
  const lines =
    problems.length > 0
      ? problems.flatMap(({ message, fix }) => [message, formatFooter(fix)])
      : [summary];
  return (
    label + [...lines, ...details].join('\n').replaceAll('\n', `\n${' '.repeat(label.length)}`)
  );
}
