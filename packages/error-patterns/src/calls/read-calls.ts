import type { ActionInput } from '@hardwon/core-types';
import { clip } from '../model/phrasing';
import { asRecord, readFileCall } from './file-tools';
import { placeOf } from './place';
import { shellCalls } from './shell-calls';
import { LONGEST_TEXT, MOST_WORDS, type Call } from './call';

/** A longer value is content, which won't be passed twice. */
const LONGEST_VALUE = 100;
const DEEPEST_ARGUMENT = 3;

/** The calls of an action, in order. */
export function readCalls(action: ActionInput): Call[] {
  const place = placeOf(action);
  const { command, tool = '', input } = action;
  if (command !== undefined) return shellCalls(command, place);

  const file = readFileCall(tool, input, place);
  const pairs = file ? [] : flatten(input, '', 0).slice(0, MOST_WORDS);
  const operands = pairs.map(([name, value]) => `${name}=${value}`);
  const target = file?.paths[0] ?? file?.edits[0]?.path;
  return [
    {
      via: 'tool',
      role: !file ? 'work' : file.action === 'edit' ? 'edit' : 'inspect',
      text: clip(`${tool}(${target ?? operands.join(', ')})`, LONGEST_TEXT),
      typed: [tool, ...operands],
      programs: [],
      head: tool,
      launcher: '',
      key: tool,
      job: file?.action,
      words: [...operands, ...pairs.map(([name]) => name)],
      operands,
      marks: [...operands, ...pairs.map(([name]) => `arg:${name}`)],
      folder: '',
      moved: false,
      modules: [],
      script: undefined,
      paths: file?.paths ?? [],
      edits: file?.edits ?? [],
      status_hidden: false,
      guarded: false,
    },
  ];
}

/** A tool's arguments as dotted names and JSON values, sorted by name. */
function flatten(value: unknown, name: string, depth: number): [name: string, value: string][] {
  if (typeof value === 'object' && value !== null) {
    if (depth === DEEPEST_ARGUMENT) return [[name, '…']];
    return Object.entries(asRecord(value))
      .slice(0, MOST_WORDS)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([key, inner]) => flatten(inner, name ? `${name}.${key}` : key, depth + 1));
  }
  if (typeof value === 'string')
    return [[name || 'input', JSON.stringify(clip(value, LONGEST_VALUE))]];
  const plain = typeof value === 'number' || typeof value === 'boolean';
  return plain ? [[name || 'input', String(value)]] : [];
}
