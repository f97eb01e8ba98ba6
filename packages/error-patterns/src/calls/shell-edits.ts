import type { SimpleCommand } from '../shell';
import { patchEdits } from './patch';
import { resolvePath, type Place } from './place';
import type { FileEdit } from './call';

type Reader = (command: SimpleCommand) => FileEdit[];

const created = (paths: string[], after?: string | null): FileEdit[] =>
  paths.map((path) => ({ path, after: after ?? '' }));
const patched: Reader = ({ stdin, operands }) => patchEdits(stdin ?? operands[0] ?? '');
const copied: Reader = ({ operands }) => created(operands.slice(1).slice(-1));

/** How each program changes files, besides through a redirect. */
const READERS: Record<string, Reader> = {
  sed: substituted,
  perl: substituted,
  apply_patch: patched,
  patch: patched,
  git: (command) => (command.operands[0] === 'apply' ? patchEdits(command.stdin ?? '') : []),
  tee: ({ operands, stdin }) => created(operands, stdin),
  touch: ({ operands }) => created(operands),
  mkdir: ({ operands }) => created(operands),
  cp: copied,
  mv: copied,
};

export function shellEdits(command: SimpleCommand, place: Place): FileEdit[] {
  const { program, writes, stdin, text } = command;
  const appends = /^[^\n]*>>/.test(text);
  const redirected = created(writes, program === 'cat' ? stdin : null);
  return [
    ...redirected.map((edit) => (appends ? { ...edit, before: '' } : edit)),
    ...((Object.hasOwn(READERS, program) && READERS[program]?.(command)) || []),
  ].map((edit) => ({ ...edit, path: resolvePath(edit.path, place) }));
}

/** `sed -i '12s/old/new/' file`. Of any other script, only the file is known. */
function substituted({ flags, operands }: SimpleCommand): FileEdit[] {
  if (!flags.some((flag) => /^-[a-zA-Z]{0,3}i|^--in-place/.test(flag))) return [];
  const [script = '', ...paths] = operands.filter(Boolean);
  const [, line, delimiter] = /^(\d*)s([^\w\s\\])/.exec(script) ?? [];
  const [, before, after] = delimiter
    ? script.replaceAll(`\\${delimiter}`, '\0').split(delimiter)
    : [];
  const literal = (text: string) => text.replaceAll('\0', delimiter ?? '').replace(/\\(\W)/g, '$1');
  // With a group or a wildcard, the script's text isn't the file's.
  if (!before || after === undefined || /\\\d|\.\*|(?<![\\&])&(?!&)/.test(before + after))
    return paths.map((path) => ({ path, before: '' }));
  const edit = { before: literal(before.replace(/^\^|\$$/g, '')), after: literal(after) };
  return paths.map((path) => ({ path, ...edit, ...(line && { line_number: Number(line) }) }));
}
