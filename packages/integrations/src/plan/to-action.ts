import type { ActionInput } from '@hardwon/core-types';
import type { Ending, ToolRequest } from './conversation';
import { fieldsOf, parseIfJson, toJson } from './json';

/** Other tools have a `command` too, such as a text editor's `view`. So the name must agree. */
const SHELL_TOOL = /bash|shell|terminal|command|cmd|^(?:sh|run|exec|execute)$/i;
const COMMAND_FIELDS = ['command', 'cmd'];
const EXIT_CODE_FIELDS = ['exit_code', 'exitCode', 'returncode', 'status', 'code'];
const OUTPUT_FIELDS = ['stdout', 'stderr', 'output'];

/** How tools report a failure without throwing. The first is MCP's way. */
const FAILURE_MARKS: ((result: Record<string, unknown>) => boolean)[] = [
  ({ isError }) => isError === true,
  ({ success, ok }) => (success ?? ok) === false,
  // A number is more likely a measurement's margin.
  ({ success, ok, error }) =>
    (success ?? ok) !== true && typeof error !== 'number' && Boolean(error),
];

/** A tool call before it runs. */
export function toCall({ tool, input }: ToolRequest): ActionInput {
  return {
    tool,
    command: SHELL_TOOL.test(tool) ? findCommand(input) : undefined,
    input: toJson(input),
  };
}

/** A tool call and its end, as the loop learns from them. */
export function toAction(request: ToolRequest, ending: Ending): ActionInput {
  const call = toCall(request);
  const { command } = call;
  if ('aborted' in ending) return { ...call, outcome: 'refused' };

  const threw = 'error' in ending;
  const result = threw ? ending.error : parseIfJson(ending.output);
  const fields = fieldsOf(result);
  const failed = threw || FAILURE_MARKS.some((marks) => marks(fields));
  // A refusal that the tool says is part of its job, such as "already shipped", teaches nothing.
  if (failed && fields.expected === true)
    return { ...call, outcome: 'refused', output: describeFailure(result) };
  const exit_code = command === undefined ? undefined : findExitCode(fields);
  const printed = command === undefined ? '' : findPrinted(fields);
  return {
    ...call,
    exit_code,
    // An exit code needs judging: a grep that finds nothing makes execSync throw.
    outcome: exit_code ? undefined : failed ? 'failed' : 'ok',
    output: printed || (failed ? describeFailure(result) : describe(result)),
  };
}

/** What a model is told of a thrown value. */
export function describeError(error: unknown): { name: string; message: string } {
  const { name } = fieldsOf(error);
  return {
    name: typeof name === 'string' ? name : 'Error',
    message: error instanceof Error ? error.message : describe(error ?? 'unknown error'),
  };
}

function findCommand(input: unknown): string | undefined {
  const given = [input, ...COMMAND_FIELDS.map((field) => fieldsOf(input)[field])];
  const { commands } = fieldsOf(input);
  return [...given, Array.isArray(commands) && commands.join('\n')].find(
    (value): value is string => typeof value === 'string' && value.trim() !== '',
  );
}

function findExitCode(fields: Record<string, unknown>): number | undefined {
  return EXIT_CODE_FIELDS.map((field) => fields[field]).find(Number.isInteger) as
    number | undefined;
}

function findPrinted(fields: Record<string, unknown>): string {
  return OUTPUT_FIELDS.map((field) => fields[field])
    .map((stream) => (Buffer.isBuffer(stream) ? stream.toString() : stream))
    .filter((text) => typeof text === 'string' && text !== '')
    .join('\n');
}

/** The failure's own words, without the object around them. */
function describeFailure(result: unknown): string {
  const { error, message, content } = fieldsOf(result);
  const parts = Array.isArray(content) ? content.map((part) => fieldsOf(part).text) : [];
  const words = [fieldsOf(error).message, error, message, ...parts];
  return words.filter((text) => typeof text === 'string').join('\n') || describe(result);
}

function describe(value: unknown): string {
  if (typeof value === 'string' || value == null) return value ?? '';
  try {
    return JSON.stringify(toJson(value));
  } catch {
    return "(a value that JSON can't hold)";
  }
}
