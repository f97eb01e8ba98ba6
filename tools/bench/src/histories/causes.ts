/** The causes that recur in each history, as its SOURCES.md lists them. They are model-labelled. */
import type { ActionInput } from '@hardwon/core-types';

export interface KnownCause {
  name: string;
  /** In the output of a call that met it. */
  output: RegExp;
  /** In the wording of a lesson that is about it. */
  lesson: RegExp;
  /** What the call must be like too, given the calls that followed it in its plan. */
  when?(action: ActionInput, later: ActionInput[]): boolean;
}

const editOf = ({ input }: ActionInput) => Object(input) as Partial<Record<string, string>>;

/** The next edit of the file looks for a text that starts alike, but for its indentation. */
function retriedWithOtherTabs(action: ActionInput, later: ActionInput[]): boolean {
  const { file_path, old_string = '' } = editOf(action);
  const retry = later.map(editOf).find((one) => one.file_path === file_path && one.old_string);
  const [missed, tried] = [old_string, retry?.old_string ?? ''].map((text) => text.split('\n'));
  const reindented = (line: string) =>
    line.trim().length > 3 &&
    !missed?.includes(line) &&
    missed?.some((other) => other.trim() === line.trim());
  return tried?.some((line) => line.startsWith('\t') && reindented(line)) ?? false;
}

export const CAUSES: Record<string, KnownCause[]> = {
  'context-evaluator': [
    { name: 'rtk bun', output: /^error: unrecognized subcommand 'bun'/m, lesson: /\brtk\b/ },
    {
      name: 'lint red for formatting',
      output: /Formatter would have printed/,
      lesson: /lint:fix/,
      when: ({ command = '' }) => /\blint\b(?!:)/.test(command),
    },
    {
      name: 'edit misses tabs',
      output: /^String to replace not found/,
      lesson: /\btabs?\b/i,
      when: retriedWithOtherTabs,
    },
    { name: 'cat -A', output: /^cat: illegal option -- A/m, lesson: /cat -A|`-A`/ },
    { name: 'unknown skill', output: /^Unknown skill: commit/, lesson: /skill.*commit/is },
  ],
  'cipher-box': [
    { name: 'zsh glob', output: /^\S+:\d+: no matches found/m, lesson: /no matches found|\bglob/i },
    { name: 'MD040', output: / MD040\/fenced-code-language/, lesson: /MD040/ },
  ],
  'agent-swarm': [
    { name: 'front matter', output: /hook error.*YAML frontmatter/, lesson: /front ?matter/i },
  ],
  cyspbot: [
    {
      name: 'sandbox: listen',
      output: /Error: listen EPERM|Failed to bind to \S+ permission denied/,
      lesson: /\blisten|\bport\b/i,
    },
    {
      name: 'sandbox: .git',
      output: /\.git\/\S+ Operation not permitted|unable to create directory for \.git\//,
      lesson: /\.git\b/,
    },
  ],
};
