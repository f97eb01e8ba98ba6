import type { ActionInput } from '@hardwon/core-types';
import { clip } from '../model/phrasing';
import { asRecord, readFileCall, type FileCall } from './file-tools';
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
  return [toolCall(tool, input, readFileCall(tool, input, place))];
}

/** The action as a call of a tool that we know nothing of, even if it runs a command or reads a file. */
export function readAsAppTool({ tool = 'shell', command, input }: ActionInput): Call {
  return toolCall(tool, input ?? { command }, undefined);
}

function toolCall(tool: string, input: unknown, file: FileCall | undefined): Call {
  const pairs = flatten(input, '', 0).slice(0, MOST_WORDS);
  const names = pairs.map(([name]) => name);
  const given = pairs.map(([name, value]) => `${name}=${value}`);
  const operands = file ? [] : given;
  const target = file?.paths[0] ?? file?.edits[0]?.path;
  return {
    via: 'tool',
    role: !file ? 'work' : file.action === 'edit' ? 'edit' : 'inspect',
    text: clip(`${tool}(${target ?? operands.join(', ')})`, LONGEST_TEXT),
    typed: [tool, ...operands],
    programs: [],
    head: tool,
    launcher: '',
    key: tool,
    job: file?.action,
    words: file ? [] : [...given, ...names],
    operands,
    marks: [...given, ...names.map((name) => `arg:${name}`)],
    folder: '',
    moved: false,
    modules: [],
    script: undefined,
    paths: file?.paths ?? [],
    edits: file?.edits ?? [],
    status_hidden: false,
    guarded: false,
  };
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
