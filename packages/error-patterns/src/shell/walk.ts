import { basename } from 'pathe';
import { forEachChild, parse, type Command, type Redirection, type SyntaxNode } from 'unbash';
import { is } from '../toolchains';
import { prefixOf, redirectsOf, sortArguments, wordsOf } from './command-parts';
import { linesRunBy, printedBy } from './inner-commands';
import { applyBuiltin, setOptions, type ShellState } from './shell-state';
import type { SimpleCommand } from './simple-command';
import { assign, expand, type Variables } from './variables';
import { unwrap } from './wrappers';

/** Each `sh -c` parses its script again, so the depth is bounded to keep the time linear. */
const DEEPEST_SHELL = 4;
const DEEPEST_OF_WHOLE = 20;
/** Each command carries the folder and the variables so far, so their number is bounded too. */
const MOST_COMMANDS = 1000;

/** Where a node stands in the line. */
interface Place extends Pick<SimpleCommand, 'piped_from' | 'status_hidden' | 'wrappers'> {
  source: string;
  depth: number;
  shell: ShellState;
  found: SimpleCommand[];
  /** Only when the whole line is wanted. */
  variables: Variables | undefined;
}

export function walk(source: string, whole: boolean): SimpleCommand[] {
  const found: SimpleCommand[] = [];
  const succeeded = visit(parse(source), {
    source,
    depth: 0,
    wrappers: [],
    shell: { cwd: null, env: {}, errexit: false, pipefail: false },
    piped_from: false,
    status_hidden: false,
    found,
    variables: whole ? new Map() : undefined,
  });
  for (const command of succeeded) command.needed_until = Infinity;
  return found;
}

/** Lists the node's commands, and gives those that have succeeded whenever the node has. */
function visit(node: SyntaxNode, place: Place): SimpleCommand[] {
  const { shell, found, variables } = place;
  const hiddenIf = (hidden: boolean) => (hidden ? { ...place, status_hidden: true } : place);
  const neededSoFar = (commands: SimpleCommand[]) =>
    commands.splice(0).forEach((command) => (command.needed_until = found.length));
  const needed: SimpleCommand[] = [];
  const need = (commands: SimpleCommand[]) => commands.forEach((one) => needed.push(one));

  switch (node.type) {
    case 'Command':
      return visitCommand(node, place);
    case 'Script':
    case 'CompoundList':
      node.commands.forEach(({ command, background = false }, index, { length }) => {
        const last = index === length - 1;
        const done = visit(command, hiddenIf(background || (!last && !shell.errexit)));
        // `set -e` goes on after a chain that fails before its end.
        if (!background && (last || (shell.errexit && command.type !== 'AndOr'))) need(done);
      });
      return needed;
    case 'AndOr': {
      const lastOr = node.operators.lastIndexOf('||');
      node.commands.forEach((part, index) => {
        const is_fallback = node.operators[index - 1] === '||';
        if (is_fallback) neededSoFar(needed);
        const done = visit(part, hiddenIf(index <= lastOr));
        if (!is_fallback) need(done);
      });
      return needed;
    }
    case 'Pipeline':
      node.commands.forEach((part, index, { length }) => {
        const hidden = index < length - 1 && !shell.pipefail;
        const done = visit(part, {
          ...hiddenIf(hidden),
          piped_from: place.piped_from || index > 0,
        });
        if (!hidden) need(done);
      });
      return node.prefixes.some(({ type }) => type === 'Negation') ? [] : needed;
    case 'If':
      need(visit(node.clause, hiddenIf(true)));
      visit(node.then, hiddenIf(true));
      neededSoFar(needed);
      for (const other of [...node.elif, node.else]) if (other) visit(other, hiddenIf(true));
      return [];
    case 'Subshell':
      return visit(node.body, { ...place, shell: { ...shell } });
    case 'BraceGroup':
      return visit(node.body, place);
    case 'Redirected':
      return redirected(node.redirects, place, () => visit(node.command, place));
    case 'For':
      if (!variables) break;
      assign(variables, node.name.value, node.wordlist?.flatMap((w) => expand(w, variables)) ?? []);
      break;
    case 'Word':
    case 'Function':
      if (!variables || (node.type === 'Word' && !/[$<>]\(|`/.test(node.text))) return [];
      // What is run for its output, or later, doesn't move this shell.
      forEachChild(node, (child) => void visit(child, { ...hiddenIf(true), shell: { ...shell } }));
      return [];
  }
  forEachChild(node, (child) => void visit(child, hiddenIf(true)));
  return [];
}

function visitCommand(node: Command, place: Place): SimpleCommand[] {
  const { variables, found, shell } = place;
  if (variables) forEachChild(node, (child) => void visit(child, place));
  else if (!node.name || found.length === MOST_COMMANDS) return [];

  const inner = unwrap(wordsOf(node, variables));
  const own_env = { ...prefixOf(node, variables), ...inner.env };
  if (!node.name) {
    for (const [name, value] of Object.entries(own_env))
      if (variables) assign(variables, name, [value]);
    return redirected(node.redirects, place, () => []);
  }

  const command = newCommand(inner.words, node.redirects, place);
  command.wrappers = [...place.wrappers, ...inner.wrappers];
  command.env = { ...shell.env, ...own_env };
  command.text = place.source.slice(node.pos, node.end);
  command.typed = [...node.prefix, node.name ?? [], ...node.args]
    .flat()
    .map(({ pos, end }) => place.source.slice(pos, end));
  const { program, args, env } = command;
  const before = found.at(-1);
  if (variables && before && place.piped_from) command.stdin ??= printedBy(before);

  const enter = (source: string, wrapper: string) => {
    if (place.depth === DEEPEST_OF_WHOLE) throw new RangeError('The line is nested too deeply.');
    const child = { cwd: shell.cwd, env, errexit: false, pipefail: false };
    setOptions(child, args);
    const wrappers = [...command.wrappers, wrapper];
    return visit(parse(source), {
      ...place,
      source,
      depth: place.depth + 1,
      shell: child,
      wrappers,
    });
  };
  const script = is('shell', program) ? scriptOf(args, command.stdin) : undefined;
  if (script !== undefined && (variables || place.depth < DEEPEST_SHELL))
    return redirected(node.redirects, place, () => enter(script, `${program} -c`));

  found.push(command);
  applyBuiltin(shell, command);
  if (!variables) return [command];
  if (program === 'export')
    for (const [name, value] of Object.entries(shell.env)) assign(variables, name, [value]);
  return [command, ...linesRunBy(command).flatMap((line) => enter(line, program))];
}

/** Files that a group of commands, or none, is redirected into are listed as written by a `:`. */
function redirected(redirects: readonly Redirection[], place: Place, run: () => SimpleCommand[]) {
  const { found, variables } = place;
  if (!variables) return run();
  const start = found.length;
  const succeeded = run();
  const writer = newCommand([':'], redirects, place);
  writer.stdin = found.slice(start).map(printedBy).join('\n');
  if (writer.writes.length > 0) found.push(writer);
  return succeeded;
}

function newCommand(words: string[], redirects: readonly Redirection[], place: Place) {
  const [executable = '', ...args] = words;
  const command: SimpleCommand = {
    program: basename(executable),
    executable,
    wrappers: [],
    args,
    typed: words,
    ...sortArguments(args),
    env: {},
    cwd: place.shell.cwd,
    ...redirectsOf(redirects, place.variables),
    piped_from: place.piped_from,
    status_hidden: place.status_hidden,
    needed_until: 0,
    text: '',
  };
  return command;
}

/** The script that a shell was given with `-c`, or on its standard input. */
function scriptOf(args: string[], stdin: string | null): string | undefined {
  const option = args.findIndex((arg) => /^-[abd-z]*c[a-z]*$/.test(arg));
  const file = args.findIndex((arg) => /[./]/.test(arg));
  if (option !== -1 && (file === -1 || file > option))
    return args.slice(option + 1).find((arg) => !/^-[-a-z]*$/.test(arg));
  return args.every((arg) => arg.startsWith('-')) ? (stdin ?? undefined) : undefined;
}
