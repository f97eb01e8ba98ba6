/** Our hooks and our server in a JSON file. Only what is exactly as `init` wrote it is ours. */
import { isDeepStrictEqual } from 'node:util';
import type { HookEntry, ServerEntry } from '@hardwon/agents';
import type { JSONPath } from 'jsonc-parser';
import type { JsonFile } from './json-file';

/** The hooks of an event that run hardwon, whoever wrote them. One alone in its group stands for it. */
export function findHooks(
  file: JsonFile,
  { event }: HookEntry,
): { at: JSONPath; command: string }[] {
  return file.list(['hooks', event]).flatMap((item, index) => {
    const at = ['hooks', event, index];
    const group = 'hooks' in Object(item) ? file.list([...at, 'hooks']) : [item];
    return group.flatMap((hook, place) => {
      const { command: given, bash: command = given } = Object(hook) as Record<string, unknown>;
      if (typeof command !== 'string' || !/\bhardwon hook\b/.test(command)) return [];
      return [{ at: group.length > 1 ? [...at, 'hooks', place] : at, command }];
    });
  });
}

/** An event that runs hardwon already, perhaps in the user's own way, gets no second hook. */
export function addHook(file: JsonFile, entry: HookEntry): void {
  removeCommands(file, entry, [entry.former]);
  if (findHooks(file, entry).length > 0) return;
  for (const [name, value] of Object.entries(entry.header ?? {}))
    if (file.get([name]) === undefined) file.set([name], value);
  for (const item of entry.items) file.set(['hooks', entry.event, -1], item);
}

export function removeHook(file: JsonFile, entry: HookEntry): void {
  const removed = removeCommands(file, entry, [...entry.commands, entry.former]);
  if (removed && entry.header && isDeepStrictEqual(file.get([]), entry.header))
    for (const name of Object.keys(entry.header)) file.remove([name]);
}

function removeCommands(file: JsonFile, entry: HookEntry, commands: unknown[]): boolean {
  const ours = findHooks(file, entry).find(({ command }) => commands.includes(command));
  if (!ours) return false;
  file.remove(ours.at);
  removeCommands(file, entry, commands);
  return true;
}

/** @param ours are the values that `init` may have written. Any other stays as its owner has it. */
export function setServer(
  file: JsonFile,
  { table }: ServerEntry,
  ours: object[],
  value?: object,
): void {
  const found = file.object([table])['hardwon'];
  if (isDeepStrictEqual(found, value)) return;
  if (found !== undefined && !ours.some((one) => isDeepStrictEqual(found, one))) return;
  if (value) file.set([table, 'hardwon'], value);
  else file.remove([table, 'hardwon']);
}
