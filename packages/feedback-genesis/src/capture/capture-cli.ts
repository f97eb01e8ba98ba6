import { redact } from '@hardwon/redact';
import { createEnvelope, createErrorEnvelope, type Hint } from '../envelope/envelope';
import { formatFooter } from '../envelope/footer';
import { redactFailure } from '../failure/failure';
import { FEEDBACK_SUMMARY, runFeedbackCommand } from './feedback-command';
import { recordError, writeRecord } from './scratch';

export interface CaptureOptions {
  tool_name: string;
  tool_version: string;
  /** `owner/name` on GitHub. With it, the tool gains a `feedback` command that files there. */
  repo?: string;
}

/** The slice of a commander program that is used here. */
export interface CommanderProgram {
  readonly commands: readonly CommanderProgram[];
  readonly options: readonly { long?: string }[];
  option(flags: string, description: string): unknown;
  command(name: string): { description(text: string): unknown };
  exitOverride(): unknown;
  configureOutput(settings: { outputError(): void }): unknown;
  parseAsync(argv: string[], options: { from: 'user' }): Promise<unknown>;
}

/** What a thrown error may say about itself. */
interface ThrownError {
  message?: string;
  code?: unknown;
  exit_code?: number;
  /** Commander's spelling. */
  exitCode?: number;
  hint?: string | Hint;
}

/**
 * Runs a CLI, given as a commander program or a function of its arguments, and records any call
 * that ends with a code other than 0. A thrown error is printed as a message and a footer or, under
 * `--json`, as an envelope; its `code`, `exit_code` and `hint` are used. What a function returns is
 * printed as an envelope under `--json`.
 */
export async function captureCli(
  options: CaptureOptions,
  cli: CommanderProgram | ((args: string[]) => unknown),
): Promise<void> {
  const { tool_name, tool_version: cli_version, repo } = options;
  const [, script, ...args] = process.argv;
  const json = args
    .slice(0, args.includes('--') ? args.indexOf('--') : undefined)
    .includes('--json');
  const commandAt = args.findIndex((word) => word !== '--json');
  const isFeedback = repo !== undefined && args[commandAt] === 'feedback';
  const launcher = script === undefined ? undefined : ['node', script];
  const call = { argv: [tool_name, ...args], cwd: process.cwd(), launcher };
  // Nothing can be awaited at exit, so the call is redacted ahead of it.
  const redacted = await redactFailure({ ...call, exit: 0 });
  const recordExit = (exit: number) =>
    void (exit !== 0 && writeRecord(tool_name, { ...redacted, exit }));
  // A mistake in reporting an error must not take its place.
  if (!isFeedback) process.once('exit', recordExit);

  try {
    let data: unknown;
    if (isFeedback) data = await runFeedbackCommand(options, args.toSpliced(commandAt, 1));
    else if (typeof cli === 'function') data = await cli(args);
    else await wire(cli, options).parseAsync(args, { from: 'user' });
    if (!json || data === undefined) return;
    console.log(
      JSON.stringify(createEnvelope({ cli_version, data, duration_ms: performance.now() })),
    );
  } catch (error) {
    const { code, exit, hint, message } = await describe(error, tool_name);
    process.exitCode = exit;
    if (exit === 0) return;

    const footer = hint && formatFooter(hint);
    const report = {
      cli_version,
      code,
      message,
      hints: hint ? [hint] : [],
      duration_ms: performance.now(),
    };
    if (json) console.log(JSON.stringify(createErrorEnvelope(report)));
    else console.error([`${tool_name}: ${message}`, footer].filter(Boolean).join('\n'));
    process.off('exit', recordExit);
    if (!isFeedback) await recordError(tool_name, { ...call, exit, message, footer });
  }
}

function wire(program: CommanderProgram, { repo }: CaptureOptions): CommanderProgram {
  if (!program.options.some(({ long }) => long === '--json')) {
    program.option('--json', 'print errors as a JSON envelope');
  }
  // Only for the help: the command is taken before commander sees it.
  if (repo !== undefined) program.command('feedback').description(FEEDBACK_SUMMARY);
  const pending = [program];
  for (const command of pending) {
    command.exitOverride();
    command.configureOutput({ outputError: () => undefined });
    pending.push(...command.commands);
  }
  return program;
}

async function describe(error: unknown, tool_name: string) {
  const thrown = Object(error) as ThrownError;
  const code = typeof thrown.code === 'string' ? thrown.code : 'error';
  const isUsage = code.startsWith('commander.') && code !== 'commander.error';
  const hint = thrown.hint ?? (isUsage ? `${tool_name} --help` : undefined);
  const message =
    code === 'commander.help' ? 'a command is needed' : (thrown.message ?? String(error));
  // Another library's error may carry a child's exit code of 0; only commander's means success.
  const exit = thrown.exit_code ?? (isUsage ? thrown.exitCode : thrown.exitCode || 1) ?? 1;
  return {
    code,
    exit,
    message: await redact(message.replace(/^error: /, '')),
    hint: typeof hint === 'string' ? { command: hint, description: '' } : hint,
  };
}
