import { basename } from 'pathe';
import { forEachChild, parse, type Command, type SyntaxNode } from 'unbash';
import { is } from '../toolchains';
import { prefixOf, sortArguments, stdinOf, wordsOf, writesOf } from './command-parts';
import { upToDeepNesting } from './nesting';
import { applyBuiltin, setOptions, type ShellState } from './shell-state';
import type { SimpleCommand } from './simple-command';
import { unwrap } from './wrappers';

/** Each `sh -c` parses its script again, so the depth is bounded to keep the time linear. */
const DEEPEST_SHELL = 4;
/** Each command carries the folder and the variables so far, so their number is bounded too. */
const MOST_COMMANDS = 1000;

/** A line is judged, fingerprinted, matched and learned from, so the latest are kept as parsed. */
const parsed = new Map<string, SimpleCommand[]>();
const MOST_KEPT = 256;

/** Where a node stands in the line. */
interface Place extends Pick<SimpleCommand, 'piped_from' | 'status_hidden'> {
  source: string;
  depth: number;
  wrappers: string[];
  shell: ShellState;
  found: SimpleCommand[];
}

/**
 * The simple commands of a shell command line, in the order written. It looks into `sh -c`,
 * subshells, loops and conditions, but not into `$(…)`. Nothing is run or expanded, and it never
 * throws: a line with a syntax error gives the commands that can be made out. A script's
 * commands after the thousandth are left out. Callers share the result, and must not change it.
 */
export function parseCommand(command: string): SimpleCommand[] {
  const known = parsed.get(command);
  if (known) return known;
  if (parsed.size === MOST_KEPT) parsed.clear();
  const source = upToDeepNesting(command.replaceAll('\r\n', '\n'));
  const found: SimpleCommand[] = [];
  visit(parse(source), {
    source,
    depth: 0,
    wrappers: [],
    shell: { cwd: null, env: {}, errexit: false, pipefail: false },
    piped_from: false,
    status_hidden: false,
    found,
  });
  parsed.set(command, found);
  return found;
}

function visit(node: SyntaxNode, place: Place): void {
  const hiddenIf = (hidden: boolean) => (hidden ? { ...place, status_hidden: true } : place);
  switch (node.type) {
    case 'Command':
      return visitCommand(node, place);
    case 'Script':
    case 'CompoundList':
      return node.commands.forEach(({ command, background }, index, { length }) =>
        visit(
          command,
          hiddenIf(background === true || (index < length - 1 && !place.shell.errexit)),
        ),
      );
    case 'AndOr': {
      const lastOr = node.operators.lastIndexOf('||');
      return node.commands.forEach((part, index) => visit(part, hiddenIf(index <= lastOr)));
    }
    case 'Pipeline':
      return node.commands.forEach((part, index, { length }) =>
        visit(part, {
          ...hiddenIf(index < length - 1 && !place.shell.pipefail),
          piped_from: place.piped_from || index > 0,
        }),
      );
    case 'Subshell':
      return visit(node.body, { ...place, shell: { ...place.shell } });
    case 'BraceGroup':
      return visit(node.body, place);
    case 'Redirected':
      return visit(node.command, place);
    case 'Word':
    case 'Function':
      return;
    default:
      return forEachChild(node, (child) => visit(child, hiddenIf(true)));
  }
}

function visitCommand(node: Command, place: Place): void {
  if (!node.name || place.found.length === MOST_COMMANDS) return;
  const inner = unwrap(wordsOf(node));
  const [executable = '', ...args] = inner.words;
  const program = basename(executable);
  const wrappers = [...place.wrappers, ...inner.wrappers];
  const env = { ...place.shell.env, ...prefixOf(node), ...inner.env };
  const stdin = stdinOf(node);

  const script = is('shell', program) ? scriptOf(args, stdin) : undefined;
  if (script !== undefined && place.depth < DEEPEST_SHELL) {
    const shell = { cwd: place.shell.cwd, env, errexit: false, pipefail: false };
    setOptions(shell, args);
    const inner = { source: script, depth: place.depth + 1, shell };
    return visit(parse(script), { ...place, ...inner, wrappers: [...wrappers, `${program} -c`] });
  }

  const command: SimpleCommand = {
    program,
    executable,
    wrappers,
    args,
    ...sortArguments(args),
    env,
    cwd: place.shell.cwd,
    stdin,
    writes: writesOf(node),
    piped_from: place.piped_from,
    status_hidden: place.status_hidden,
    text: place.source.slice(node.pos, node.end),
  };
  place.found.push(command);
  applyBuiltin(place.shell, command);
}

/** The script that a shell was given with `-c`, or on its standard input. */
function scriptOf(args: string[], stdin: string | null): string | undefined {
  const option = args.findIndex((arg) => /^-[abd-z]*c[a-z]*$/.test(arg));
  const file = args.findIndex((arg) => /[./]/.test(arg));
  if (option !== -1 && (file === -1 || file > option)) return args[option + 1];
  return args.every((arg) => arg.startsWith('-')) ? (stdin ?? undefined) : undefined;
}
