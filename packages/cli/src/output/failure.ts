import { CommanderError } from '@commander-js/extra-typings';
import { HardwonError, ValidationError } from '@hardwon/core-types';
import { createErrorEnvelope, formatFooter, recordError } from '@hardwon/feedback-genesis';
import { redact } from '@hardwon/redact';
import type { Session } from '../session';
import { VERSION } from '../version';
import { printable, printableJson } from './printable';

interface Failure {
  code: string;
  message: string;
  exit: number;
  hint?: { command: string; description: string };
}

const WRONG_USAGE = 2;

function describe(error: unknown, help: string): Failure {
  if (error instanceof CommanderError) {
    const message = error.message.replace(/^error: /, '');
    const hint = { command: help, description: 'See the usage' };
    return { code: 'usage', message, exit: WRONG_USAGE, hint };
  }
  if (error instanceof HardwonError) {
    const exit = error instanceof ValidationError ? WRONG_USAGE : 1;
    return { code: error.code, message: error.message, exit };
  }
  // Node's system errors, such as ENOSPC, already name the cause and the path.
  const { message = String(error), syscall } = Object(error) as Partial<NodeJS.ErrnoException>;
  if (syscall !== undefined) return { code: 'system', message, exit: 1 };

  const hint = {
    command: 'hardwon feedback --kind bug --from-own-error --dry-run',
    description: 'This looks like a bug in hardwon',
  };
  return { code: 'internal', message, exit: 1, hint };
}

/**
 * Tells the user what went wrong, in one message, and keeps it for `hardwon feedback`.
 * Resolves to the exit code.
 *
 * @param help the command that prints the usage of what was run.
 */
export async function reportFailure(error: unknown, session: Session, help: string) {
  const { code, exit, hint, ...failure } = describe(error, help);
  // A message may echo an argument, and an argument may be a URL with a password.
  const message = await redact(failure.message);
  const footer = hint && formatFooter(hint);

  if (session.json) {
    const hints = hint ? [hint] : [];
    const duration_ms = Math.round(performance.now());
    console.log(
      printableJson(
        createErrorEnvelope({ cli_version: VERSION, code, message, hints, duration_ms }),
      ),
    );
  } else {
    console.error(printable(`hardwon: ${message}`));
    if (footer) console.error(footer);
  }
  if (process.env['HARDWON_DEBUG']) console.error(error);

  if (!session.disabled) {
    const argv = ['hardwon', ...session.argv];
    await recordError('hardwon', { kind: 'error', argv, exit, message, footer, cwd: session.cwd });
  }
  return exit;
}
