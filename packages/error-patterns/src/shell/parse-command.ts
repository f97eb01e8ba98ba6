import { posix } from 'node:path';
import { forEachChild, parse, type Command, type SyntaxNode } from 'unbash';
import type { SimpleCommand } from './simple-command';
import { assignmentOf, unwrap } from './wrappers';

const SHELLS = new Set(['sh', 'bash', 'zsh', 'dash', 'ash', 'ksh']);

/** Each `sh -c` parses its script again, so the depth is bounded to keep the time linear. */
const DEEPEST_SHELL = 4;

/** What one shell process remembers from one command to the next. */
interface ShellState {
  cwd: string | null;
  env: Record<string, string>;
  errexit: boolean;
  pipefail: boolean;
}

/** Where a node stands in the line. */
interface Place extends Pick<SimpleCommand, 'piped_from' | 'piped_into' | 'status_hidden'> {
  source: string;
  depth: number;
  wrappers: string[];
  shell: ShellState;
  found: SimpleCommand[];
}

/**
 * The simple commands of a shell command line, in the order written. It looks into `sh -c`,
 * subshells, loops and conditions, but not into `$(…)`. Nothing is run or expanded, and it never
 * throws: a line with a syntax error gives the commands that can be made out.
 */
export function parseCommand(command: string): SimpleCommand[] {
  const source = command.replaceAll('\r\n', '\n');
  const found: SimpleCommand[] = [];
  visit(parse(source), {
    source,
    depth: 0,
    wrappers: [],
    shell: { cwd: null, env: {}, errexit: false, pipefail: false },
    piped_from: false,
    piped_into: false,
    status_hidden: false,
    found,
  });
  return found;
}

function visit(node: SyntaxNode, place: Place): void {
  const hiddenIf = (hidden: boolean) => ({
    ...place,
    status_hidden: place.status_hidden || hidden,
  });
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
          piped_into: place.piped_into || index < length - 1,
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
  if (!node.name) return;
  const typed = node.args.map((arg) =>
    arg.type === 'Word'
      ? arg.value
      : `${arg.name}=${arg.value.type === 'Word' ? arg.value.value : ''}`,
  );
  const inner = unwrap([node.name.value, ...typed]);
  const [executable = '', ...args] = inner.words;
  const program = posix.basename(executable);
  const wrappers = [...place.wrappers, ...inner.wrappers];
  const env = { ...place.shell.env, ...prefixOf(node), ...inner.env };
  const stdin = stdinOf(node);

  const script = SHELLS.has(program) ? scriptOf(args, stdin) : undefined;
  if (script !== undefined && place.depth < DEEPEST_SHELL) {
    const shell = { cwd: place.shell.cwd, env, errexit: false, pipefail: false };
    setOptions(shell, args);
    return visit(parse(script), {
      ...place,
      source: script,
      depth: place.depth + 1,
      wrappers: [...wrappers, `${program} -c`],
      shell,
    });
  }

  const isFlag = (arg: string) => /^--?[A-Za-z]/.test(arg) && !/\s/.test(flagName(arg));
  const command: SimpleCommand = {
    program,
    executable,
    wrappers,
    args,
    flags: args.filter(isFlag).map(flagName),
    operands: args.filter((arg) => arg !== '--' && !isFlag(arg)),
    env,
    cwd: place.shell.cwd,
    stdin,
    writes: writesOf(node),
    piped_from: place.piped_from,
    piped_into: place.piped_into,
    status_hidden: place.status_hidden,
    text: place.source.slice(node.pos, node.end),
  };
  place.found.push(command);
  applyBuiltin(place.shell, command);
}

const flagName = (arg: string) => arg.split('=', 1).join('');

function applyBuiltin(shell: ShellState, { program, args, operands }: SimpleCommand): void {
  if (program === 'cd' || program === 'pushd') {
    const [target = '~'] = operands;
    const isRooted = /^[/~${]/.test(target);
    shell.cwd = isRooted ? posix.normalize(target) : posix.join(shell.cwd ?? '.', target);
  } else if (program === 'export') {
    const assignments = args.map(assignmentOf).filter((pair) => pair !== undefined);
    shell.env = { ...shell.env, ...Object.fromEntries(assignments) };
  } else if (program === 'set') setOptions(shell, args);
}

function setOptions(shell: ShellState, args: string[]): void {
  args.forEach((arg, index) => {
    if (/^[-+][a-df-z]*e[a-z]*$/.test(arg)) shell.errexit = arg.startsWith('-');
    if (arg === 'pipefail') shell.pipefail = args[index - 1]?.startsWith('-') === true;
  });
}

/** The script that a shell was given with `-c`, or on its standard input. */
function scriptOf(args: string[], stdin: string | null): string | undefined {
  const option = args.findIndex((arg) => /^-[abd-z]*c[a-z]*$/.test(arg));
  if (option !== -1) return args[option + 1];
  return args.every((arg) => arg.startsWith('-')) ? (stdin ?? undefined) : undefined;
}

function prefixOf({ prefix }: Command): Record<string, string> {
  return Object.fromEntries(
    prefix.flatMap((item) =>
      item.type === 'Assignment' && item.value.type === 'Word'
        ? [[item.name, item.value.value]]
        : [],
    ),
  );
}

function stdinOf({ redirects }: Command): string | null {
  const input = redirects.findLast(({ type }) => type !== 'Redirect');
  if (!input) return null;
  return input.type === 'HereDoc' ? input.body.text : (input.target?.value ?? null);
}

function writesOf({ redirects }: Command): string[] {
  return redirects.flatMap((redirect) =>
    redirect.type === 'Redirect' && redirect.target && /^&?>[>|]?$/.test(redirect.operator)
      ? [redirect.target.value].filter((path) => !path.startsWith('/dev/'))
      : [],
  );
}
