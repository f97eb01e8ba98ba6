/** Puts our entries in an agent's files, and takes them out. A missing or emptied file is "". */
import type { Entry } from '@hardwon/agents';
import { HardwonError } from '@hardwon/core-types';
import { parse as parseToml, stringify as stringifyToml, TomlError } from 'smol-toml';
import { JsonFile } from './json-file';
import { withBlock } from './marked-block';

const TOML_MARKERS = { start: '# hardwon:start', end: '# hardwon:end' };

/** An entry that is there already may have been adjusted by its owner, so it stays. */
export function addEntry(text: string, entry: Entry): string {
  if (entry.file.endsWith('.toml')) return addTable(text, entry);
  const file = new JsonFile(text, entry.file);
  if (!findEntry(file, entry)) file.set(entry.at, entry.value);
  return String(file);
}

export function removeEntry(text: string, entry: Entry): string {
  if (entry.file.endsWith('.toml')) return withBlock(text, entry.file, TOML_MARKERS, undefined);
  const file = new JsonFile(text, entry.file);
  for (let at = findEntry(file, entry); at; at = findEntry(file, entry)) file.remove(at);
  return String(file);
}

/** Where an entry stands. A hook that is alone in its group stands for the group. */
export function findEntry(file: JsonFile, { at }: Entry): Entry['at'] | undefined {
  const parent = at.slice(0, -1);
  if (at.at(-1) !== -1) return 'hardwon' in file.object(parent) ? at : undefined;
  for (const group of file.list(parent).keys()) {
    const hooks = file.list([...parent, group, 'hooks']) as ({ command?: string } | null)[];
    const index = hooks.findIndex((hook) => /\bhardwon hook\b/.test(hook?.command ?? ''));
    if (index >= 0) return [...parent, group, ...(hooks.length > 1 ? ['hooks', index] : [])];
  }
  return undefined;
}

function addTable(text: string, { file, at: [table = ''], value }: Entry): string {
  if ('hardwon' in Object(readToml(text, file)[table])) return text;
  const ours = stringifyToml({ [table]: { hardwon: value } }).trim();
  const edited = withBlock(text, file, TOML_MARKERS, ours);
  // An inline `mcp_servers = { … }` can't be extended by a later table.
  readToml(edited, `${file} (with our table added)`);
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
