import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { createTwoFilesPatch } from 'diff';
import writeFileAtomic from 'write-file-atomic';
import { requireUtf8 } from '../../../project/jsonc';
import type { Project } from '../../../project/project';
import { isLink, realTarget } from '../../../project/trust';

/** A change to one file's text, in which "" stands for no file. */
export interface Edit {
  /** From the project's root, or absolute. */
  path: string;
  edit: (text: string) => string;
  mode?: number;
}

/** The edits of one file, worked out and not yet made. */
export interface FileChange extends Omit<Edit, 'edit'> {
  before: string;
  after: string;
}

/** A file's text, apart from its byte-order mark. A missing file is "". */
export function readProjectFile(root: string, path: string): { mark: string; text: string } {
  const whole = existsSync(resolve(root, path)) ? readFileSync(resolve(root, path), 'utf8') : '';
  const mark = whole.startsWith('\ufeff') ? '\ufeff' : '';
  return { mark, text: requireUtf8(whole.slice(mark.length), path) };
}

/**
 * What these edits would change. It throws if one file is faulty, or may not be written, so that
 * none is changed then. A file keeps its byte-order mark, which an edit doesn't see.
 */
export function planChanges(project: Project, edits: Edit[]): FileChange[] {
  // Several paths may be links to one file.
  const files = new Map<string, [Edit, ...Edit[]]>();
  for (const one of edits) {
    const target = realTarget(resolve(project.root, one.path));
    files.set(target, [...(files.get(target) ?? []), one]);
  }
  return [...files.values()].flatMap((own) => {
    const [{ path, mode }] = own;
    const { mark, text } = readProjectFile(project.root, path);
    const edited = own.reduce((current, { edit }) => edit(current), text);
    if (edited === text) return [];
    project.writable(path);
    return [{ path, mode, before: mark + text, after: edited && mark + edited }];
  });
}

/** With no lines of context, since a neighbouring setting may be a secret. */
export function formatChange({ path, before, after }: FileChange): string {
  const names = [before ? path : '/dev/null', after ? path : '/dev/null'] as const;
  const patch = createTwoFilesPatch(...names, before, after, undefined, undefined, { context: 0 });
  return patch.slice(patch.indexOf('--- '));
}

/** A link stays a link, and the file that it leads to is changed, never removed. */
export function applyChange(project: Project, { path, after, mode }: FileChange): void {
  const [file, target] = [resolve(project.root, path), project.writable(path)];
  if (after === '' && !isLink(file)) {
    rmSync(file);
    return removeEmptyFolders(dirname(file), project.root);
  }
  mkdirSync(dirname(target), { recursive: true });
  writeFileAtomic.sync(target, after || (path.endsWith('.json') ? '{}\n' : ''), { mode });
}

function removeEmptyFolders(folder: string, root: string): void {
  if (!folder.startsWith(root + sep) || isLink(folder) || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  removeEmptyFolders(dirname(folder), root);
}
