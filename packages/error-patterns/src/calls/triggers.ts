import { basename, dirname } from 'pathe';
import { otherSpellings } from '../shell/normalize';
import { fileTypeOf, placeOf, resolvePath } from './place';
import { shellCalls } from './shell-calls';
import { SHELL_TRAPS } from '../kinds/habit/shell-traps';
import { isFileName, piecesOf, unquotedText, withBundledFlags } from './typed-words';
import type { Call, FileEdit } from './call';

/** Longer ones are cut, which keeps them inside a database's limit on an index key. */
const LONGEST_TRIGGER = 400;

const trigger = (...parts: string[]) => parts.join(':').slice(0, LONGEST_TRIGGER);

export const onProgram = (program: string) => trigger('command', program);
export const onHead = ({ via, head }: Call) => trigger(via, head);
export const onWord = ({ via, head }: Call, word: string) => trigger(via, `${head} ${word}`);
/** A flag is the program's own, whether `npx` or `python -m` launches it. */
export const onFlag = (call: Call, flag: string) =>
  onWord({ ...call, head: call.head.slice(call.launcher.length).trimStart() }, flag);
export const onOperands = ({ via, head, operands }: Call) =>
  trigger(via, [head, ...operands].join(' '));
const programOf = ({ head, launcher }: Call) =>
  head.slice(launcher.length).trimStart().split(' ')[0] ?? '';
export const isInterpreted = (call: Call) =>
  !!call.script && !programOf(call).endsWith(call.script);
/** A word anywhere after the program, whatever the subcommand. */
export const onProgramWord = (call: Call, word: string) =>
  onWord({ ...call, head: programOf(call) }, `* ${word}`);
/** Any use of the program or, of an interpreter, any script of this type. */
export const onAnyUse = (call: Call) =>
  onWord(
    { ...call, head: programOf(call) },
    `*${isInterpreted(call) ? fileTypeOf(call.script ?? '') : ''}`,
  );
export const onShellTrap = (name: string) => trigger('shell', name);
export const onModule = (module: string) => trigger('module', module);
export const onPath = (path: string) => trigger('path', path);
export const onFileType = (path: string) => trigger('file', fileTypeOf(path));
/** Writing whole, or changing, a file of this type in this folder. */
export const onChange = ({ path, before }: FileEdit) =>
  trigger(
    before === undefined ? 'write' : 'change',
    `${dirname(path)}/*${fileTypeOf(path) || basename(path)}`,
  );
/** An edit that looks for indented text in a file of this type. */
export function onIndentation({ path, before = '' }: FileEdit): string | undefined {
  const first = /^[ \t](?=[ \t]*\S)/m.exec(before)?.[0];
  return first && trigger('indent', `${first === ' ' ? 'spaces' : 'tabs'} *${fileTypeOf(path)}`);
}
export const onAllWords = ({ via, head, words }: Call) => trigger(via, [head, ...words].join(' '));

const known = new WeakMap<Call, string[]>();

/** Every trigger that a call sets off, its programs' first. A pattern is found by these, never by a scan. */
export function triggersOf(call: Call): string[] {
  const triggers = known.get(call) ?? listTriggers(call);
  known.set(call, triggers);
  return triggers;
}

function listTriggers(call: Call): string[] {
  // Code lessons come with an agent's own reading tool, but not with every `cat` and `grep`.
  const files = [...call.edits.map(({ path }) => path), ...(call.job === 'read' ? call.paths : [])];
  // The operands of a program that only looks or edits are its data, and never at fault as words.
  const acts = call.role === 'work' || call.role === 'setup' || call.head.includes(' ');
  const words = call.words.flatMap(withBundledFlags);
  const flags = words.filter((word) => word.startsWith('-'));
  return [
    ...call.programs.map(onProgram),
    onHead(call),
    ...otherSpellings(call.head).map((head) => onHead({ ...call, head })),
    onOperands(call),
    onAllWords(call),
    ...(acts ? words : flags).map((word) => onWord(call, word)),
    ...(call.launcher ? flags.map((flag) => onFlag(call, flag)) : []),
    ...(call.via === 'command' ? shellTriggers(call, acts) : []),
    ...call.modules.map(onModule),
    ...call.paths.map(onPath),
    ...call.edits.flatMap((edit) => [onChange(edit), onIndentation(edit) ?? []].flat()),
    ...files.filter(fileTypeOf).map(onFileType),
  ];
}

function shellTriggers(call: Call, acts: boolean): string[] {
  const bare = unquotedText(call.typed.filter((word) => !/\$[({]/.test(word)).join(' '));
  const values = acts ? call.operands.filter((word) => !isFileName(word) && !/\s/.test(word)) : [];
  return [
    onAnyUse(call),
    onHead({ ...call, head: call.head.split(' ', 2).join(' ') }),
    ...values.flatMap(piecesOf).map((piece) => onProgramWord(call, piece)),
    ...SHELL_TRAPS.filter(({ sign }) => sign?.test(bare)).map(({ name }) => onShellTrap(name)),
  ];
}

/** A trigger as a person typed it, in the spelling under which it is looked up. */
export function normalizeTrigger(typed: string): string {
  const [sort, text] = split(typed);
  const root = placeOf({});
  if (sort === 'path') return onPath(resolvePath(text, root));
  if (sort === 'file') return onFileType(`x.${text.replace(/^\*?\./, '')}`);
  const [call] = sort === 'command' ? shellCalls(text, root) : [];
  return call ? onAllWords(call) : trigger(sort, text);
}

/** The command or path as a document would spell it, if the trigger stands for one. */
export function spellTrigger(stored: string): string | undefined {
  const [sort, text] = split(stored);
  if (sort === 'module' && text.includes('python')) return text.replace(/ (?=\S+$)/, ' -m ');
  return sort === 'command' || sort === 'path'
    ? text.replace(/ \*$/, '').replace(' * ', ' … ')
    : undefined;
}

function split(text: string): [sort: string, rest: string] {
  const colon = text.indexOf(':');
  return [text.slice(0, colon), text.slice(colon + 1).trim()];
}
