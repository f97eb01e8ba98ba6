import type { FileEdit } from './call';

const FILE = /^(?:\*\*\* (Update|Add) File: |\+\+\+ (?:b\/)?)([^\t]+)/;

/** The hunks of a unified diff, or of a patch in Codex's `*** Begin Patch` form. */
export function patchEdits(patch: string): FileEdit[] {
  const edits: FileEdit[] = [];
  let edit: FileEdit | undefined;
  for (const line of patch.split(/\r?\n/)) {
    const [, verb, path] = FILE.exec(line) ?? [];
    if (path !== undefined) {
      edit = { path: path.trim(), after: '', ...(verb !== 'Add' && { before: '' }) };
      edits.push(edit);
    } else if (!edit || /^(?:\*\*\*|---) /.test(line)) continue;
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
  return edits.filter(({ before, after }) => before !== after);
}
