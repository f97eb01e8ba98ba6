import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { newId } from '@hardwon/core-types';

/** An id on which two clones agree, and two unrelated folders of the same name don't. */
export function seedProjectId(root: string): string {
  const git = (...args: string[]) =>
    spawnSync('git', args, { cwd: root, encoding: 'utf8' }).stdout?.trim() ?? '';
  const remotes = git('remote').split('\n');
  const remote = remotes.includes('origin') ? 'origin' : remotes[0];
  const url = remote ? git('remote', 'get-url', '--', remote) : '';
  return url === '' ? `${basename(root)}-${newId().toLowerCase()}` : normalizeRemote(url);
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
