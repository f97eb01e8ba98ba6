import { text as readAll } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { ValidationError } from '@hardwon/core-types';
import { fileFeedback } from '../filing/file-feedback';
import { KINDS, parseKind } from '../report/kinds';
import { prepareFeedback } from '../report/prepare-feedback';
import type { CaptureOptions } from './capture-cli';

export const FEEDBACK_SUMMARY = 'report a bug, a wish or a gap in the docs';

const FLAGS = {
  kind: { type: 'string' },
  title: { type: 'string' },
  'from-last-error': { type: 'boolean' },
  'dry-run': { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** The `feedback` command of a captured CLI. It prints for people, and resolves to the envelope's data. */
export async function runFeedbackCommand(
  options: CaptureOptions,
  args: string[],
): Promise<unknown> {
  const { tool_name, tool_version, repo } = options;
  const { values } = parseArgs({ args, options: FLAGS });
  if (values.help) {
    console.log(
      `Usage: ${tool_name} feedback --kind ${KINDS.join('|')} [--from-last-error] [--title TEXT] [--dry-run]\n` +
        'Without --from-last-error, the text of the report is read from standard input.',
    );
    return undefined;
  }

  const kind = parseKind(values.kind);
  const from_last_error = values['from-last-error'];
  const text = from_last_error || process.stdin.isTTY ? '' : (await readAll(process.stdin)).trim();
  if (!from_last_error && text === '') {
    throw new ValidationError('feedback', 'needs text on standard input, or --from-last-error');
  }
  const request = { kind, tool_name, tool_version, title: values.title, from_last_error };
  const report = await prepareFeedback({ ...request, text });
  const { summary, ...filing } = await fileFeedback(report, { repo, dry_run: values['dry-run'] });
  if (!values.json) console.log(summary);
  return { ...report, ...filing };
}
