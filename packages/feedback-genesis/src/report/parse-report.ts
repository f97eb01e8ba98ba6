import { ValidationError } from '@hardwon/core-types';
import { plainText } from '../failure/text';
import { withoutGaps, type ContextBundle } from './bundle';
import { ENVIRONMENT_HEADING, TEXT_FIELDS, type ReportParts } from './issue-body';
import { parseValue, splitFences } from './markdown';

const KEYS = [
  'tool',
  'exit_code',
  'git_dirty',
  'os/arch',
  'repo_state',
  'repro_hash',
  ...Object.keys(TEXT_FIELDS),
];
const ENVIRONMENT_FIELD = new RegExp(`^[-*] (${KEYS.join('|')}):`);
const ERROR_FIELD = /^\*\*(Command|Exit code|Suggestion):\*\*/;
/** Many times what GitHub allows. */
const LONGEST_BODY = 1_000_000;

/** Reads the body of an issue that this package or the genesis crate wrote. */
export function parseReport(body: string): ReportParts {
  if (typeof body !== 'string' || body.length > LONGEST_BODY) {
    throw new ValidationError('body', `must be text of at most ${LONGEST_BODY} characters`);
  }
  const lines = plainText(body).split('\n');
  // The reporter's own text comes first, and may hold the same heading.
  const heading = lines.findLastIndex((line) => line.trimEnd() === ENVIRONMENT_HEADING);
  const environment = readFields(heading === -1 ? [] : lines.slice(heading + 1), ENVIRONMENT_FIELD);
  const tool = /^(.+) (\S+)$/.exec(environment.get('tool') ?? '');
  if (tool === null) {
    throw new ValidationError(
      'body',
      `must have a "${ENVIRONMENT_HEADING}" section with a line "- tool: NAME VERSION"`,
    );
  }

  const sections = readSections(lines.slice(0, heading));
  const error = readFields(sections.get('Error')?.prose ?? [], ERROR_FIELD);
  const exit = /^-?\d+/.exec(environment.get('exit_code') ?? error.get('Exit code') ?? '')?.[0];
  const dirty = environment.get('git_dirty');
  const bundle: ContextBundle = {
    tool_name: tool[1] ?? '',
    tool_version: tool[2] ?? '',
    command: error.get('Command'),
    suggestion_footer: error.get('Suggestion'),
    exit_code: exit === undefined ? undefined : Number(exit),
    git_dirty: dirty === undefined ? undefined : dirty === 'true',
    os_arch: environment.get('os/arch') ?? '',
    repo_state: environment.get('repo_state')?.split(/[\s,]+/) ?? [],
    repro_hash: /^`?(\w+)/.exec(environment.get('repro_hash') ?? '')?.[1] ?? '',
  };
  for (const [key, field] of Object.entries(TEXT_FIELDS))
    bundle[field] = environment.get(key) ?? bundle[field];

  const description = sections.get('Description');
  return withoutGaps({
    bundle: withoutGaps(bundle),
    message: sections.get('Error')?.code[0],
    text: description?.prose.join('\n').trim() || description?.code[0],
  });
}

/** A value runs on to the next field, since it may span lines. */
function readFields(lines: string[], start: RegExp): Map<string, string> {
  const fields: { key: string; lines: string[] }[] = [];
  for (const line of lines) {
    const [label, key] = start.exec(line) ?? [];
    if (label !== undefined && key !== undefined)
      fields.push({ key, lines: [line.slice(label.length)] });
    else fields.at(-1)?.lines.push(line);
    if (key === 'repro_hash') break;
  }
  const values = fields.map(({ key, lines }) => [key, parseValue(lines.join('\n'))] as const);
  return new Map(values.filter(([, value]) => value !== ''));
}

function readSections(lines: string[]): Map<string, { prose: string[]; code: string[] }> {
  const sections = new Map<string, { prose: string[]; code: string[] }>();
  let section = { prose: [] as string[], code: [] as string[] };
  for (const part of splitFences(lines)) {
    if (part.fenced) section.code.push(part.lines.join('\n'));
    for (const line of part.fenced ? [] : part.lines) {
      const title = /^## (Error|Description)\s*$/.exec(line)?.[1];
      if (title === undefined) section.prose.push(line);
      else sections.set(title, (section = { prose: [], code: [] }));
    }
  }
  return sections;
}
