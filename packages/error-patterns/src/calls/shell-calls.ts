import { basename, normalize } from 'pathe';
import { clip } from '../model/phrasing';
import { parseCommand, type SimpleCommand } from '../shell';
import { is, SYNTAX, WRAPPERS } from '../toolchains';
import { stepOf } from './effects';
import { readHead, type Head } from './head';
import { modulesOf } from './modules';
import { resolvePath, type Place } from './place';
import * as table from './programs';
import { isFlag } from './typed-words';
import { shellEdits } from './shell-edits';
import { LONGEST_TEXT, MOST_WORDS, type Call } from './call';

/** A longer line is a script, whose later commands depend too much on its earlier ones to judge. */
const MOST_CALLS = 30;

/** `--config=app.yml`. Other options with a file's name in them mostly say what to write. */
const FILE_OPTION = /^--(?:config|file|env-file|manifest-path|project|input|rcfile)=(.+)/;

export function shellCalls(line: string, start: Place): Call[] {
  const commands = parseCommand(line).slice(0, MOST_CALLS);
  const calls = commands.map((command) => toCall(command, line, start));
  const installer = commands.findIndex(
    (one, at) => calls[at]?.role === 'setup' && stepOf(one) === 'install',
  );
  return calls.map((call, at) => ({
    ...call,
    guarded: call.guarded || commands.slice(0, at).some((earlier) => testsFor(earlier, call)),
    prepared: installer !== -1 && installer < at,
  }));
}

/** `command -v docker` and `test -f .env` show that the line is ready for their absence. */
function testsFor({ program, operands }: SimpleCommand, call: Call): boolean {
  const needs = [...call.programs, ...call.paths].map((path) => normalize(path));
  return (
    is('tests_for', program) &&
    operands.some(
      (name) => needs.includes(normalize(name)) || name.includes(`-v ${call.programs[0]})`),
    )
  );
}

function toCall(command: SimpleCommand, line: string, start: Place): Call {
  // A `cd` is listed with the folder that it leaves.
  const place = { ...start, folder: resolvePath(command.cwd ?? '', start) };
  const head = readHead(command, place);
  const { family } = head;
  const rest = head.rest.slice(0, MOST_WORDS);
  const flags = rest.filter(isFlag).map((arg) => arg.split('=')[0] ?? arg);
  const operands = rest.filter((arg) => !arg.startsWith('-'));
  const edits = shellEdits(command, place);

  const named = table.roleOf(family, head.subcommands);
  const probes =
    [...rest, ...head.subcommands].some((word) => table.PROBES.has(word)) && operands.length === 0;
  const writes =
    edits.length > 0 && (named === 'inspect' || named === 'neutral' || family === 'perl');
  const role = writes ? 'edit' : probes ? 'inspect' : named;
  const name = [basename(head.script ?? family), ...head.subcommands].join(' ');
  const moves = relocation(basename(head.script ?? family), rest);
  return {
    via: 'command',
    role,
    text: retype(command),
    typed: typedWords(command, line),
    programs: head.programs,
    head: head.head,
    launcher: head.launcher,
    key: head.key,
    job: probes ? undefined : table.jobOf(name, role),
    words: wordsOf(rest),
    operands,
    marks: [
      ...flags,
      ...Object.keys(command.env).map((variable) => `env:${variable}`),
      ...command.wrappers
        .filter((wrapper) => WRAPPERS.get(wrapper)?.plain === 'marked')
        .map((wrapper) => `via:${wrapper}`),
    ],
    folder: [place.folder, ...moves].join(' ').trim(),
    moved: command.cwd !== null || moves.length > 0,
    modules: modulesOf(command, head).slice(0, MOST_WORDS),
    script: head.script,
    paths: pathsOf(family, { ...head, rest }, place),
    edits,
    status_hidden: command.status_hidden,
    guarded:
      command.status_hidden &&
      (line.includes(`${command.text} ||`) || /2> ?\/dev\/null|&> ?\/dev\/null/.test(command.text)),
  };
}

/** Flags lose their `=value`. An empty value stays with its flag: `sed -i ''` is not `sed -i`. */
function wordsOf(args: string[]): string[] {
  return args.flatMap((arg, at) => {
    if (!isFlag(arg)) return arg === '' || arg === '--' ? [] : arg;
    return args[at + 1] === '' ? `${arg} ''` : (arg.split('=')[0] ?? arg);
  });
}

function relocation(program: string, args: string[]): string[] {
  const at = args.findIndex((arg) => is('relocates', program, arg.split('=', 1)));
  return at === -1 ? [] : args.slice(at, at + (table.takesValue(program, args[at] ?? '') ? 2 : 1));
}

const exportedBefore = ({ text, env }: SimpleCommand) =>
  Object.entries(env).flatMap(([name, value]) =>
    text.includes(`${name}=`) ? [] : `${name}=${value}`,
  );

function typedWords(command: SimpleCommand, line: string): string[] {
  const words = [...exportedBefore(command), ...command.typed];
  // A parenthesis in a path ends the command, as it is parsed.
  if (line.includes(`${command.text}(`)) words.push(`${words.pop()}(`);
  return words.slice(0, MOST_WORDS).map(shortened);
}

/** A long word is content, of which the start tells enough. It must stay one word. */
const shortened = (word: string) =>
  word.length <= LONGEST_TEXT ? word : `'${clip(word.replace(/['"\\]/g, ''), LONGEST_TEXT / 2)}'`;

/** The command on one line, with the variables that an earlier `export` set and without its plumbing. */
function retype(command: SimpleCommand): string {
  const own = command.text
    .slice(0, LONGEST_TEXT * 2)
    .replace(/\\\n/g, ' ')
    .replace(' 2>&1', '');
  const line = [...exportedBefore(command), own].join(' ');
  return clip(line.replace(/\s+/g, ' ').trim(), LONGEST_TEXT);
}

function pathsOf(family: string, { rest, script }: Head, place: Place): string[] {
  if (is('needs_no_path', family)) return [];
  const options = rest.findIndex(isFlag);
  const args = family === 'find' && options !== -1 ? rest.slice(0, options) : rest;
  let operands = args.filter(
    (arg, at) => !/^-|^\d+$/.test(arg) && !table.OUTPUT_OPTIONS.has(args[at - 1] ?? ''),
  );
  const searches = is('pattern_first', family);
  if (searches) operands = operands.slice(1);
  const writes = SYNTAX.get(family)?.writes;
  if (writes === 'copies' || writes === 'moves') operands = operands.slice(0, -1);

  const any = searches || family === 'find' || is('paths_only', family);
  const values = args.flatMap((arg) => FILE_OPTION.exec(arg)?.[1] ?? []);
  const paths = [...operands, ...values]
    .map((operand) => operand.split('::')[0] ?? '')
    .filter((path) => !/[*?$\n]|:\/\//.test(path) && (any || /\/|\.\w+$/.test(path)))
    .map((path) => resolvePath(path, place));
  return [...(script && script !== '-' ? [script] : []), ...paths].filter(Boolean);
}
