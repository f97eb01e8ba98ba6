import { HOME_PLACEHOLDER, PROJECT_PLACEHOLDER, type ActionInput } from '@hardwon/core-types';
import type { FileEdit } from '../calls/call';
import { readFileCall } from '../calls/file-tools';
import { isOutside, placeOf, resolvePath } from '../calls/place';
import { parseWhole, type SimpleCommand } from '../shell';
import { upToDeepNesting } from '../shell/nesting';
import { normalize, syntaxesOf, syntaxOf, valuesOf, type NormalCommand } from '../shell/normalize';
import type { Surroundings } from './rule';
import { shellWrites } from './shell-writes';
import { timeLimit } from './time-limit';

/** Only a line with absurd nesting can take this long. */
const PARSE_MS = 1000;

/** An MCP server's tools for files carry its name in front of theirs. */
const MCP_SERVER = /^mcp__.+__(?=(?:write|edit)_file$)/;

/** One thing that a call does: a command of its line, or else the tool's work. */
export interface Effect {
  command?: SimpleCommand & NormalCommand;
  /** In full, as all paths here are. */
  folder: string;
  edits: Edit[];
}

export interface Edit extends FileEdit {
  /** The file whose content it gets. */
  copy_of?: string;
}

/** Undefined for a line that can't be read in time. */
export function effectsOf(action: ActionInput, around: Surroundings): Effect[] | undefined {
  const root = rootOf(action, around);
  const from = (folder: string) => (typed: string) =>
    resolvePath(typed, { roots: [], folder })
      .replace(PROJECT_PLACEHOLDER, () => root)
      .replace(/^~(?=\/|$)/, () => around.home ?? HOME_PLACEHOLDER);
  const start = from(root)(action.cwd ?? '');

  const { command: line, tool = '', input } = action;
  if (line === undefined) {
    const { edits = [] } =
      readFileCall(tool.replace(MCP_SERVER, ''), input, { roots: [], folder: start }) ?? {};
    return [
      { folder: start, edits: edits.map((one) => ({ ...one, path: from(start)(one.path) })) },
    ];
  }

  const read = (): Effect[] =>
    parseWhole(line).map((simple) => {
      const command = { ...simple, ...normalize(simple.executable, simple.args) };
      const shell = from(start)(simple.cwd ?? '');
      const option = syntaxesOf(command.name).find((syntax) => syntax.folder)?.folder;
      const folder = valuesOf(command, option).reduce((at, next) => from(at)(next), shell);
      const edits = shellWrites(command, { shell: from(shell), own: from(folder) }, around);
      const implied = syntaxOf(command.name)?.default;
      if (implied) command.name.push(implied);
      return { command, folder, edits };
    });
  const is_plain = upToDeepNesting(line) === line;
  try {
    return is_plain ? read() : timeLimit(PARSE_MS)(read);
  } catch {
    return undefined;
  }
}

export const rootOf = (action: ActionInput, around: Surroundings) =>
  around.root?.replaceAll('\\', '/') ?? placeOf(action).roots.at(-1) ?? PROJECT_PLACEHOLDER;

/** How globs may name a full path: from the project's root, and outside it from `~` or in full. */
export function namesOf(path: string, root: string, around: Surroundings): string[] {
  const home = `${around.home?.replaceAll('\\', '/') ?? HOME_PLACEHOLDER}/`;
  return [path, ...(around.namesOf?.(path) ?? [])].flatMap((full) => [
    full,
    ...(full.startsWith(`${root}/`) ? [full.slice(root.length + 1)] : []),
    ...(full.startsWith(home) ? [`~/${full.slice(home.length)}`] : []),
  ]);
}

export const isInProject = (names: string[]) => names.some((name) => !isOutside(name));
