import { basename, extname, join, normalize } from 'pathe';
import { HOME_PLACEHOLDER, PROJECT_PLACEHOLDER, type ActionInput } from '@hardwon/core-types';

/** Where an action ran. */
export interface Place {
  /** How the project's root may be spelled in it. */
  roots: string[];
  /** From the project's root, which is "". */
  folder: string;
}

const ROOTED = /^(?:[/~$]|[A-Za-z]:\/|\{hardwon:)/;

export const isOutside = (path: string) => ROOTED.test(path) || path.startsWith('..');

/** A caller that gives raw paths names no root, so a project named by its path, or else `cwd`, is it. */
export function placeOf({ cwd = '', project = '' }: ActionInput): Place {
  const raw = [project, cwd].map(slashed).find((path) => /^(?:[A-Za-z]:)?\/./.test(path));
  const roots = [PROJECT_PLACEHOLDER, ...(raw ? [raw.replace(/\/$/, '')] : [])];
  return { roots, folder: resolvePath(cwd, { roots, folder: '' }) };
}

/** The path from the project's root, or in full if it lies outside. */
export function resolvePath(typed: string, { roots, folder }: Place): string {
  const path = slashed(typed).replace(HOME_PLACEHOLDER, '~');
  const whole = ROOTED.test(path) ? normalize(path) : join(folder, path);
  const root = roots.find((prefix) => whole === prefix || whole.startsWith(`${prefix}/`));
  const relative = root === undefined ? whole : whole.slice(root.length + 1);
  return relative.replace(/(?<=.)\/$/, '').replace(/^\.$/, '');
}

const slashed = (path: string) => path.replaceAll('\\', '/');

/** Tools print a file's path from wherever they ran, which a wrapper may have changed. */
export function isSameFile(a: string, b: string): boolean {
  return a === b || a.endsWith(`/${b}`) || b.endsWith(`/${a}`);
}

export const fileTypeOf = (path: string) => extname(basename(path)).toLowerCase();

export const changesFolder = (line: string) => line.startsWith('cd ');
