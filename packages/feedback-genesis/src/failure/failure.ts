import { redactJson } from '@hardwon/redact';
import * as z from 'zod';
import { findFooter, formatFooter } from '../envelope/footer';
import { readAnswer } from '../envelope/read-envelope';
import { excerpt } from './excerpt';

/** One failed call of a program. */
export interface Failure {
  argv: readonly string[];
  exit: number;
  /** The error's message, or the program's output. */
  message?: string;
  /** By default, the hint that `message` holds in an envelope or a footer. */
  footer?: string;
  /** By default, the current folder. */
  cwd?: string;
  /** By default, `error`. */
  kind?: string;
  /** What really started the program, if not `argv[0]`: `['node', '/srv/tool/cli.js']`. */
  launcher?: readonly string[];
}

/** Other writers leave fields out, or write null. */
const optionalText = z.string().optional().catch(undefined);
export const failureSchema = z.object({
  argv: z.array(z.string()).min(1),
  exit: z.int(),
  message: optionalText,
  footer: optionalText,
  cwd: optionalText,
  kind: optionalText,
  launcher: z.array(z.string()).min(1).optional().catch(undefined),
});

const LONGEST_MESSAGE = 16_000;

/** The failure as it may be kept: with its footer found, its secrets gone and its message capped. */
export async function redactFailure(failure: Failure): Promise<Failure> {
  const output = failure.message ?? '';
  const [hint] = readAnswer(output).hints;
  const said = {
    argv: [...failure.argv],
    message: output,
    footer: failure.footer ?? findFooter(output) ?? (hint ? formatFooter(hint) : ''),
  };
  // As one value, so that a secret in the argv also goes where the program printed it.
  const { argv, message, footer } = (await redactJson(said)) as typeof said;
  return {
    ...failure,
    argv,
    message: excerpt(message, LONGEST_MESSAGE) || undefined,
    footer: footer || undefined,
  };
}
