/** What `init` puts in each agent's files, and how it takes that out again. */
import { HardwonError } from '@hardwon/core-types';
import { parse as parseToml, stringify as stringifyToml, TomlError } from 'smol-toml';
import { HOOK_EVENTS } from '../../../hook/event';
import { JsonFile } from './json-file';
import { HOOK_COMMAND, serverEntry } from './launch';
import { withBlock } from './marked-block';

export const AGENTS = ['claude', 'codex', 'cursor'] as const;

/** A missing file is "", and a file that becomes "" is removed. Both edits can run twice. */
interface Connection {
  agent: (typeof AGENTS)[number];
  path: string;
  connect(text: string, path: string, program: string): string;
  disconnect(text: string, path: string): string;
}

export const CLAUDE_SETTINGS = '.claude/settings.json';

/** A backstop: the hook keeps its own, shorter deadline. */
const HOOK_TIMEOUT_SECONDS = 5;
const SERVER = ['mcpServers', 'hardwon'];
const TOML_MARKERS = { start: '# hardwon:start', end: '# hardwon:end' };

export const CONNECTIONS: Connection[] = [
  { agent: 'claude', path: CLAUDE_SETTINGS, connect: addHooks, disconnect: removeHooks },
  {
    agent: 'claude',
    path: '.mcp.json',
    connect: (text, path, program) => addServer(text, path, serverEntry(program)),
    disconnect: removeServer,
  },
  {
    agent: 'codex',
    path: '.codex/config.toml',
    connect: addTomlServer,
    disconnect: (text, path) => withBlock(text, path, TOML_MARKERS, undefined),
  },
  {
    agent: 'cursor',
    path: '.cursor/mcp.json',
    // Cursor doesn't start a server in the project's folder.
    connect: (text, path, program) =>
      addServer(text, path, {
        command: program === 'hardwon' ? program : `\${workspaceFolder}/${program}`,
        args: ['mcp', '--project', '${workspaceFolder}'],
      }),
    disconnect: removeServer,
  },
];

/** Where our hook stands among an event's groups of hooks. */
export function findHook(file: JsonFile, event: string): (string | number)[] | undefined {
  for (const group of file.list(['hooks', event]).keys()) {
    const hooks = ['hooks', event, group, 'hooks'];
    const index = file.list(hooks).findIndex((hook) => {
      const { command } = Object(hook) as { command?: unknown };
      return typeof command === 'string' && /\bhardwon hook\b/.test(command);
    });
    if (index >= 0) return [...hooks, index];
  }
  return undefined;
}

function addHooks(text: string, path: string): string {
  const file = new JsonFile(text, path);
  const hook = { type: 'command', command: HOOK_COMMAND, timeout: HOOK_TIMEOUT_SECONDS };
  for (const event of HOOK_EVENTS) {
    if (!findHook(file, event)) file.set(['hooks', event, -1], { hooks: [hook] });
  }
  return String(file);
}

function removeHooks(text: string, path: string): string {
  const file = new JsonFile(text, path);
  for (const event of HOOK_EVENTS) {
    for (let hook = findHook(file, event); hook; hook = findHook(file, event)) {
      const alone = file.list(hook.slice(0, -1)).length === 1;
      file.remove(alone ? hook.slice(0, -2) : hook);
    }
  }
  return String(file);
}

/** An entry that is there already may have been adjusted by its owner, so it stays. */
function addServer(text: string, path: string, entry: object): string {
  const file = new JsonFile(text, path);
  if (!('hardwon' in file.object(SERVER.slice(0, 1)))) file.set(SERVER, entry);
  return String(file);
}

function removeServer(text: string, path: string): string {
  const file = new JsonFile(text, path);
  if (file.get(SERVER) !== undefined) file.remove(SERVER);
  return String(file);
}

function addTomlServer(text: string, path: string, program: string): string {
  if ('hardwon' in Object(readToml(text, path)['mcp_servers'])) return text;
  const table = stringifyToml({ mcp_servers: { hardwon: serverEntry(program) } }).trim();
  const edited = withBlock(text, path, TOML_MARKERS, table);
  // An inline `mcp_servers = { … }` can't be extended by a later table.
  readToml(edited, `${path} (with our table added)`);
  return edited;
}

function readToml(text: string, name: string): Record<string, unknown> {
  try {
    return parseToml(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new HardwonError(
      'settings',
      `${name}, line ${error.line}: ${error.message.split('\n')[0]}`,
    );
  }
}
