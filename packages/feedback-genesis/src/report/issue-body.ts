/** Writes a report as the body of an issue, in the crate's layout. */
import type { ContextBundle } from './bundle';
import { fence, formatValue } from './markdown';

export const ENVIRONMENT_HEADING = '## Environment';

/** The bundle's text fields, by their names in an issue. */
export const TEXT_FIELDS = {
  command: 'command',
  suggestion: 'suggestion_footer',
  shell: 'shell',
  gh_version: 'gh_version',
  git_remote: 'git_remote',
  git_branch: 'git_branch',
} as const;

export interface ReportParts {
  bundle: ContextBundle;
  /** What the failed command printed. */
  message?: string;
  /** What the reporter wrote. */
  text?: string;
}

export function formatBody({ bundle, message, text }: ReportParts): string {
  const { command, exit_code, suggestion_footer } = bundle;
  const error = command && [
    '## Error',
    `**Command:**${formatValue(command)}`,
    `**Exit code:** ${exit_code}`,
    message && fence(message),
    suggestion_footer && `**Suggestion:**${formatValue(suggestion_footer)}`,
  ];
  const description = text && ['## Description', fence(text)];
  const blocks = [error, description, ENVIRONMENT_HEADING, formatEnvironment(bundle)];
  return `${blocks.flat().filter(Boolean).join('\n\n')}\n`;
}

/** Nothing in such a value means anything to Markdown or GitHub, so it stays bare, as the crate's do. */
const HARMLESS = /^[A-Za-z\d.](?:[\w./ +-]*[A-Za-z\d])?$/;

function formatEnvironment(bundle: ContextBundle): string {
  const fields = {
    tool: `${bundle.tool_name} ${bundle.tool_version}`,
    command: bundle.command,
    exit_code: bundle.exit_code?.toString(),
    ...Object.fromEntries(Object.entries(TEXT_FIELDS).map(([key, field]) => [key, bundle[field]])),
    git_dirty: bundle.git_dirty?.toString(),
    'os/arch': bundle.os_arch,
    repo_state: bundle.repo_state.join(' '),
    repro_hash: bundle.repro_hash,
  };
  const isBare = (key: string, value: string) =>
    key !== 'command' && key !== 'repro_hash' && HARMLESS.test(value);
  return Object.entries(fields)
    .flatMap(([key, value]) =>
      value ? `- ${key}:${isBare(key, value) ? ` ${value}` : formatValue(value)}` : [],
    )
    .join('\n');
}
