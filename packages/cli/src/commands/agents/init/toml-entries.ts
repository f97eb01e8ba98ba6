/** Our server in a TOML file, which keeps its comments, since we only add a marked block. */
import type { ServerEntry } from '@hardwon/agents';
import { HardwonError } from '@hardwon/core-types';
import { parse as parseToml, stringify as stringifyToml, TomlError } from 'smol-toml';
import { readBlock, withBlock } from './marked-block';

const MARKERS = { start: '# hardwon:start', end: '# hardwon:end' };

export function addTable(text: string, { file, table, value }: ServerEntry): string {
  if ('hardwon' in Object(readToml(text, file)[table])) return text;
  const edited = withBlock(
    text,
    file,
    MARKERS,
    stringifyToml({ [table]: { hardwon: value } }).trim(),
  );
  // An inline `mcp_servers = { … }` can't be extended by a later table.
  readToml(edited, `${file} (with our table added)`);
  return edited;
}

/** An agent adds its own tables before a file's last comment, and so inside our block. They stay. */
export function removeTable(text: string, { file, table }: ServerEntry): string {
  const others = (readBlock(text, MARKERS) ?? '')
    .split(/^(?=\[)/m)
    .filter(
      (part) => part.startsWith('[') && !new RegExp(`^\\[${table}\\.hardwon[.\\]]`).test(part),
    );
  const without = withBlock(text, file, MARKERS, undefined);
  return others.length === 0 ? without : `${without}${without && '\n'}${others.join('')}`;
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
