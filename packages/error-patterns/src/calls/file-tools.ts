import { words } from '../toolchains';
import { patchEdits } from './patch';
import { resolvePath, type Place } from './place';
import type { FileEdit } from './call';

/** Agents' tools for files, in lower case. */
const READERS = words(
  'read open view read_file readfile notebookread ls list list_dir list_directory',
);
const SEARCHERS = words(
  'grep grep_search glob search_file search_dir find_file search_file_content',
);
const EDITORS = words(
  'edit multiedit write create insert notebookedit replace edit_file write_file writefile ' +
    'create_file search_replace str_replace_editor str_replace_based_edit_tool file_editor',
);
const PATCHERS = words('apply_patch');

/** What those tools call each argument. */
const PATH = [
  'file_path',
  'filePath',
  'path',
  'notebook_path',
  'absolute_path',
  'target_file',
  'filename',
];
const BEFORE = ['old_string', 'oldString', 'old_str', 'old_text', 'oldText', 'search'];
const AFTER = [
  'new_string',
  'newString',
  'new_str',
  'new_text',
  'newText',
  'insert_text',
  'new_source',
  'replace',
];
const CONTENT = ['content', 'file_text', 'contents'];
const PATCH = ['input', 'patch', 'patchText', 'arguments'];

export interface FileCall {
  /** The paths that must exist. */
  paths: string[];
  edits: FileEdit[];
  action: 'read' | 'search' | 'edit';
}

/** What a call does to files, or undefined if its tool isn't one for files. */
export function readFileCall(tool: string, input: unknown, place: Place): FileCall | undefined {
  const name = tool.toLowerCase();
  const fields = asRecord(input);
  if (PATCHERS.has(name)) {
    const edits = patchEdits(typeof input === 'string' ? input : (pick(fields, PATCH) ?? ''));
    return editing(edits.map((edit) => ({ ...edit, path: resolvePath(edit.path, place) })));
  }

  // SWE-agent gives a command line's worth of arguments, and edits whichever file is open.
  const line = pick(fields, ['arguments']);
  const typed =
    pick(fields, PATH) ??
    (/^(?:open|create)$/.test(name) ? line?.split(' ')[0]?.replaceAll('"', '') : undefined);
  const paths = typed ? [resolvePath(typed, place)].filter(Boolean) : [];
  if (SEARCHERS.has(name)) return { paths, edits: [], action: 'search' };
  // A user's own tool may have one of these names, and nothing to do with files.
  if (typed === undefined && line === undefined) return undefined;
  if (READERS.has(name) || (EDITORS.has(name) && fields.command === 'view'))
    return { paths, edits: [], action: 'read' };
  if (!EDITORS.has(name)) return undefined;

  const parts = Array.isArray(fields.edits) ? fields.edits.map(asRecord) : [fields];
  return editing(paths.flatMap((path) => parts.map((part) => toEdit(path, part, name))));
}

function toEdit(path: string, fields: Record<string, unknown>, tool: string): FileEdit {
  const [before, after] = [pick(fields, BEFORE), pick(fields, AFTER)];
  const content = pick(fields, CONTENT) ?? (tool === 'create' ? '' : undefined);
  if (content !== undefined && !before && !after) return { path, after: content };
  const { insert_line } = fields;
  const line_number = typeof insert_line === 'number' ? insert_line + 1 : undefined;
  return { path, before: before ?? '', after: after ?? '', line_number };
}

function editing(edits: FileEdit[]): FileCall {
  const paths = edits.filter(({ before }) => before).map(({ path }) => path);
  return { paths: [...new Set(paths)], edits, action: 'edit' };
}

export function asRecord(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

function pick(fields: Record<string, unknown>, names: string[]): string | undefined {
  return names.map((name) => fields[name]).find((value) => typeof value === 'string');
}
