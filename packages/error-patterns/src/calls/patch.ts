import type { FileEdit } from './call';

const FILE = /^(?:\*\*\* (Update File|Add File|Delete File|Move to): |\+\+\+ (?:b\/)?)([^\t]+)/;

/** The hunks of a unified diff, or of a patch in the `*** Begin Patch` form. */
export function patchEdits(patch: string): FileEdit[] {
  const edits: FileEdit[] = [];
  let edit: FileEdit | undefined;
  let old_path = '';
  for (const line of patch.split(/\r?\n/)) {
    const [, verb, path] = FILE.exec(line) ?? [];
    if (path !== undefined) {
      if (verb === 'Move to' && edit) edit.removed = true;
      const is_gone = path.trim() === '/dev/null';
      edit = {
        path: (is_gone ? old_path : path).trim(),
        after: '',
        ...(verb !== 'Add File' && verb !== 'Move to' && { before: '' }),
        ...((is_gone || verb === 'Delete File') && { removed: true }),
      };
      edits.push(edit);
    } else if (line.startsWith('--- ')) old_path = line.replace(/^--- (?:a\/)?|\t.*/g, '');
    else if (!edit || line.startsWith('*** ')) continue;
    else if (line.startsWith('@@')) {
      const start = /^@@ -(\d+)/.exec(line)?.[1];
      edit = {
        path: edit.path,
        before: '',
        after: '',
        ...(start && { line_number: Number(start) }),
      };
      edits.push(edit);
    } else {
      if (/^[ -]/.test(line) && edit.before !== undefined) edit.before += `${line.slice(1)}\n`;
      if (/^[ +]/.test(line)) edit.after += `${line.slice(1)}\n`;
    }
  }
  return edits.filter(({ before, after, removed }) => removed ?? before !== after);
}
