/**
 * The shell lines that start hardwon. They are the same on every machine, so they can be committed,
 * and never use npx, which takes longer than the hook itself.
 */
import type { Launch } from './entry';

/** The project's root, for an agent that starts us in any of its folders. */
export const GIT_ROOT = '$(git rev-parse --show-toplevel 2>/dev/null || pwd)';

/** Its own install, then `init`'s launcher. Only a linked worktree has to ask git where that is. */
const IN_PROJECT =
  'PATH="$PATH:node_modules/.bin:.git/hardwon/bin:.hardwon/bin"; command -v hardwon >/dev/null || ' +
  'PATH="$PATH:$(git rev-parse --git-common-dir 2>/dev/null)/hardwon/bin"';

/** The user's settings also hold in a stranger's clone, so they run nothing from the project. */
const FOR_USER = 'PATH="$PATH:${XDG_CONFIG_HOME:-$HOME/.config}/hardwon/bin"';

function findHardwon({ user }: Launch, root: string | undefined): string {
  if (user) return FOR_USER;
  return root === undefined ? IN_PROJECT : `cd "${root}" 2>/dev/null; ${IN_PROJECT}`;
}

/**
 * Some agents deny a call whose hook fails, doesn't read its event or prints nonsense. So if hardwon
 * is missing or faulty, this reads the event, prints nothing and exits 0.
 *
 * @param root is the project's root, unless the agent runs its hooks there.
 */
export function hookCommand(
  launch: Launch,
  { agent, root }: { agent?: string; root?: string },
): string {
  const hook = agent === undefined ? 'hardwon hook' : `hardwon hook --agent ${agent}`;
  const run = `answer=$(${hook} 2>/dev/null) && printf %s "$answer" || cat >/dev/null 2>&1`;
  return `${findHardwon(launch, root)}; ${run}; exit 0`;
}

/**
 * The variable tells our entry from the same one written by hand, which `--undo` must leave.
 *
 * @param project is for an agent that doesn't start a server in the project: what it replaces with
 *   the project's folder.
 */
export function mcpServer(launch: Launch, project?: string) {
  const env = { HARDWON_ADDED_BY: 'init' };
  const args = project === undefined ? ['mcp'] : ['mcp', '--project', project];
  if (launch.on_path) return { command: 'hardwon', args, env };
  const line = `${findHardwon(launch, project === undefined ? GIT_ROOT : '$3')}; exec hardwon "$@"`;
  return { command: 'sh', args: ['-c', line, 'sh', ...args], env };
}

/** Where version 0.1 said that hardwon was. Its entries are still in projects' settings. */
export const FORMER_PROGRAMS = ['node_modules/.bin/hardwon', '.hardwon/bin/hardwon'];
