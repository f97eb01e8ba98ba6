/** A project's files come from whoever wrote them. What they reach outside it, the user accepts first. */
import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { ProjectFolders } from './locate';
import { userConfigDir } from './user-folders';

/** One way in which a project's files lead outside it. */
export interface Reach {
  kind: 'store' | 'embedder' | 'link';
  /** The server, model or path. A URL may hold a password. */
  to: string;
  /** A link's own path, from the project's root. */
  from?: string;
}

/** Loaded on use, since most hooks have no need of it. */
export const sha256 = (text: string | Buffer) =>
  process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex');

/** It has a line for each accepted reach: a digest, so that it keeps no password. */
export const trustFile = ({ local_dir }: ProjectFolders) =>
  join(userConfigDir(), 'trusted', sha256(local_dir));

export const trustLine = ({ kind, to, from }: Reach) =>
  `${sha256(JSON.stringify([kind, to, from]))}\n`;

export function isTrusted(project: ProjectFolders, reach: Reach): boolean {
  const path = trustFile(project);
  return existsSync(path) && readFileSync(path, 'utf8').includes(trustLine(reach));
}

/** Where a write to the path would land, even if a link on the way leads to nothing yet. */
export function realTarget(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOOP' || dirname(path) === path) throw error;
  }
  const folder = realTarget(dirname(path));
  if (!isLink(path)) return join(folder, basename(path));
  // Not normalised first: after a link, `..` is the parent of the link's target.
  const target = readlinkSync(path);
  return realTarget(isAbsolute(target) ? target : folder + sep + target);
}

export function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Git's own folder counts as outside, since what is written there can run. */
export function isOutside(root: string, real_path: string): boolean {
  const route = relative(root, resolve(real_path));
  return isAbsolute(route) || route.split(sep).some((part) => /^(\.\.|\.git)$/i.test(part));
}

/** `none` and `lexical` use no model, and `local` only the one that we chose. */
export function embedderReach(setting: string | undefined): Reach | undefined {
  return setting?.includes(':') ? { kind: 'embedder', to: setting } : undefined;
}
