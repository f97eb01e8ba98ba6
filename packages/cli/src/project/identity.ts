import { basename } from 'node:path';
import { newId } from '@hardwon/core-types';
import { git } from './git';

/** An id on which two clones agree, and two unrelated folders of the same name don't. */
export function seedProjectId(root: string): string {
  return listRemotes(root)[0] ?? `${basename(root)}-${newId().toLowerCase()}`;
}

/** The repository's remotes, normalised, with `origin` first. */
export function listRemotes(root: string): string[] {
  return [...git(root, 'remote', '-v').matchAll(/^(.+)\t(.+) \(fetch\)/gm)]
    .sort(([, a], [, b]) => Number(b === 'origin') - Number(a === 'origin'))
    .map(([, , url = '']) => normalizeRemote(url));
}

/** `host/owner/name`, the same for HTTPS and SSH, and with no credentials. */
export function normalizeRemote(url: string): string {
  const scp = /^(?:[^@/]+@)?([^:/]{2,}):(?!\/\/)(.*)$/.exec(url);
  const parsed = URL.parse(scp ? `ssh://${scp[1]}/${scp[2]}` : url);
  const address = parsed ? parsed.hostname + parsed.pathname : url;
  return address
    .replace(/\/+/g, '/')
    .replace(/\/$/, '')
    .replace(/\/?\.git$/, '')
    .toLowerCase();
}
