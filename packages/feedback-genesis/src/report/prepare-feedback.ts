import { HardwonError, nonBlankSchema, validate } from '@hardwon/core-types';
import { hideFolder, redact, redactJson } from '@hardwon/redact';
import * as z from 'zod';
import { findLastError } from '../capture/scratch';
import { readHint } from '../envelope/footer';
import { readAnswer } from '../envelope/read-envelope';
import { findCause } from '../failure/cause';
import { formatCommand } from '../failure/command';
import { excerpt } from '../failure/excerpt';
import { failureSchema, redactFailure, type Failure } from '../failure/failure';
import { plainText } from '../failure/text';
import { homeFolder, projectRoot } from '../folders';
import { reproHash, withoutGaps, type ContextBundle } from './bundle';
import { gatherEnvironment } from './environment';
import { formatBody } from './issue-body';
import { labelsFor, parseKind, type FeedbackKind } from './kinds';
import { redactPersonalData } from './personal-data';

export interface FeedbackRequest {
  /** bug, feature, question, chore or aix-gap. */
  kind: string;
  tool_name: string;
  tool_version: string;
  text?: string;
  /** By default, the failure or the first line of the text. */
  title?: string;
  from_last_error?: boolean;
  /** The failure to report, in place of the last one. */
  failure?: Failure;
  /** Any folder of the project. By default, the current one. */
  project?: string;
  /** More paths whose presence the report notes, beside `AGENTS.md`, `llms.txt` and `.hardwon`. */
  agent_files?: string[];
}

/** An issue as it would be sent: with no secret, e-mail address or card number, and with the home folder as `~`. */
export interface FeedbackReport {
  kind: FeedbackKind;
  title: string;
  body: string;
  labels: string[];
  bundle: ContextBundle;
  /** The title and the text that the reporter gave, as the title and body hold them. */
  remarks?: string[];
}

/** Together, and with the two that appear twice, these stay under GitHub's 65,536 for a body. */
const LONGEST = { text: 30_000, message: 12_000, command: 3000, field: 1000, title: 120 };
const LONGEST_INPUT = 10_000_000;

const requestSchema = z.object({
  tool_name: nonBlankSchema,
  tool_version: nonBlankSchema,
  text: z.string().max(LONGEST_INPUT).optional(),
  title: z.string().max(LONGEST_INPUT).optional(),
  from_last_error: z.boolean().optional(),
  failure: failureSchema.optional(),
  project: nonBlankSchema.default('.'),
  agent_files: z.array(nonBlankSchema).default([]),
});

/** Drafts a report. Nothing is sent or written. */
export async function prepareFeedback(input: FeedbackRequest): Promise<FeedbackReport> {
  const request = validate(requestSchema, input, 'feedback');
  const kind = parseKind(input.kind);
  const { tool_name, project, from_last_error } = request;
  const found =
    request.failure ?? (from_last_error ? await findLastError(tool_name, { project }) : undefined);
  if (from_last_error && found === undefined) {
    const message = `No error of ${tool_name} has been recorded. Run the command that fails, then try again.`;
    throw new HardwonError('no_scratch_record', message);
  }

  if (found === undefined) validate(nonBlankSchema.optional(), request.text, 'text');

  // Another writer's record may never have been redacted, and the text may repeat its secrets.
  const raw = {
    argv: [...(found?.argv ?? [])],
    message: found?.message ?? '',
    text: request.text ?? '',
    title: request.title ?? '',
  };
  const said = (await redactJson(raw)) as typeof raw;
  const failure =
    found && (await redactFailure({ ...found, argv: said.argv, message: said.message }));
  const command = await publishable(
    failure && formatCommand(failure.argv.map(redactPersonalData)),
    LONGEST.command,
  );
  const footer = await publishable(failure?.footer, LONGEST.field);
  const message = await publishable(failure?.message, LONGEST.message);
  const text = await publishable(said.text, LONGEST.text);
  const title = await publishable(said.title, Infinity);
  const cause = findCause(readAnswer(message ?? '').message);
  const environment = await gatherEnvironment(projectRoot(project), request.agent_files);

  const bundle = withoutGaps({
    tool_name: oneLine(plainText(tool_name)),
    // In an issue, the last word of the tool's line is its version.
    tool_version: oneLine(plainText(request.tool_version)).replaceAll(' ', '_'),
    command,
    exit_code: failure?.exit,
    suggestion_footer: footer,
    ...environment,
    git_remote: await publishable(environment.git_remote, LONGEST.field),
    git_branch: await publishable(environment.git_branch, LONGEST.field),
    repro_hash: failure
      ? reproHash(tool_name, command, failure.exit, cause, readHint(footer ?? ''))
      : reproHash(tool_name, kind, title, text),
  });
  const summary =
    command &&
    `${shorten(oneLine(command), LONGEST.title / 2)}: ${cause ?? `exit ${failure?.exit}`}`;
  const heading = formatTitle(
    kind,
    title ?? text?.split('\n', 1)[0] ?? summary ?? 'feedback report',
  );
  return {
    kind,
    title: heading,
    body: formatBody({ bundle, message, text }),
    labels: labelsFor(kind, command !== undefined),
    bundle,
    remarks: [title && heading, text].filter((remark) => remark !== undefined),
  };
}

async function publishable(text: string | undefined, limit: number): Promise<string | undefined> {
  const safe = hideFolder(await redact(plainText(text ?? '')), homeFolder(), '~');
  return excerpt(redactPersonalData(safe).trim(), limit) || undefined;
}

const oneLine = (text: string) => text.trim().replace(/\s+/g, ' ');

function shorten(line: string, limit: number): string {
  return line.length <= limit ? line : `${line.slice(0, limit - 1).toWellFormed()}…`;
}

/** A title can't be fenced, so a zero-width space keeps each @ from naming anyone. */
function formatTitle(kind: FeedbackKind, subject: string): string {
  const prefix = `[${kind}] `;
  const line = oneLine(subject).replace(/@(?=\w)/g, '@\u200b');
  return shorten(line.startsWith(prefix) ? line : prefix + line, LONGEST.title);
}
