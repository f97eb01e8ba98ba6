import type { Machine } from '../agent';

/** Which settings are meant, and how they start hardwon. */
export interface Launch {
  /** Given for the user's own settings, which hold in every project. */
  user?: Machine | undefined;
  on_path: boolean;
}

interface Place {
  /** From the project's root or, for the user's own settings, absolute. */
  file: string;
}

/** What a JSON file's list for an event gains. */
export interface HookEntry extends Place {
  type: 'hook';
  event: string;
  items: object[];
  /** A hook is ours if it runs exactly one of these, or what an earlier release wrote. */
  commands: string[];
  former?: string | undefined;
  /** What the file must hold besides. */
  header?: object;
}

/** Our MCP server, in a table of a JSON or TOML file. */
export interface ServerEntry extends Place {
  type: 'server';
  table: string;
  value: object;
  /** What an earlier release wrote. */
  former?: object[] | undefined;
}

/** A file that is ours alone. It is known by its first line. */
export interface FileEntry extends Place {
  type: 'file';
  text: string;
}

export type Entry = HookEntry | ServerEntry | FileEntry;

/** A backstop: the hook keeps its own, shorter deadline. */
export const TIMEOUT_SECONDS = 5;

/** Hooks in the shape that several agents share: for each event, a group with one command. */
export function hookGroups(
  file: string,
  events: string[],
  command: string,
  timeout = TIMEOUT_SECONDS,
): HookEntry[] {
  const items = [{ hooks: [{ type: 'command', command, timeout }] }];
  return events.map((event) => ({ type: 'hook', file, event, items, commands: [command] }));
}

/** Hooks in the other common shape: a file with a version, and for each event a plain list. */
export function hookLists(
  file: string,
  events: string[],
  command: string,
  item: object,
): HookEntry[] {
  const shared = { file, header: { version: 1 }, items: [item], commands: [command] };
  return events.map((event) => ({ type: 'hook', event, ...shared }));
}
