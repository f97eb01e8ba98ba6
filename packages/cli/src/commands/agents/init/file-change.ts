import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createTwoFilesPatch } from 'diff';
import writeFileAtomic from 'write-file-atomic';
import { requireUtf8 } from '../../../project/jsonc';

/** An edit of one file that has been worked out, and not yet made. "" stands for no file. */
export interface FileChange {
  /** From the project's root. */
  path: string;
  before: string;
  after: string;
  mode?: number;
}

/** A file's text, apart from its byte-order mark. A missing file is "". */
export function readProjectFile(root: string, path: string): { mark: string; text: string } {
  const whole = existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '';
  const mark = whole.startsWith('\ufeff') ? '\ufeff' : '';
  return { mark, text: requireUtf8(whole.slice(mark.length), path) };
}

/** Works out an edit. The file keeps its byte-order mark, which `edit` doesn't see. */
export function planChange(root: string, path: string, edit: (text: string) => string): FileChange {
  const { mark, text } = readProjectFile(root, path);
  const edited = edit(text);
  return { path, before: mark + text, after: edited === '' && text !== '' ? '' : mark + edited };
}

/** With no lines of context, since a neighbouring setting may be a secret. */
export function formatChange({ path, before, after }: FileChange): string {
  const names = [before ? path : '/dev/null', after ? path : '/dev/null'] as const;
  const patch = createTwoFilesPatch(...names, before, after, undefined, undefined, { context: 0 });
  return patch.slice(patch.indexOf('--- '));
}

export function applyChange(root: string, { path, after, mode }: FileChange): void {
  const file = join(root, path);
  const folder = dirname(file);
  if (after === '') {
    rmSync(file);
    if (folder !== root && readdirSync(folder).length === 0) rmdirSync(folder);
  } else {
    mkdirSync(folder, { recursive: true });
    writeFileAtomic.sync(file, after, { mode });
  }
}
