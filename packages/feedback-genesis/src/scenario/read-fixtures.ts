import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { ValidationError } from '@hardwon/core-types';
import { pathWithin, projectRoot } from '../folders';
import type { Fixture } from './schema';

/** Fixtures are committed and reviewed with their scenario. */
const MOST_BYTES = 4_000_000;
const MOST_FILES = 500;
const NEVER_COPIED = new Set(['.git', '.hardwon', 'node_modules']);

/** Reads files and folders of the project, named from `cwd`, as fixtures. */
export async function readFixtures(paths: readonly string[], cwd = '.'): Promise<Fixture[]> {
  const root = projectRoot(cwd);
  const fixtures = new Map<string, Fixture>();
  const folders = new Set<string>();
  let bytes = 0;

  async function add(file: string, named: string): Promise<void> {
    const refuse = (problem: string) => new ValidationError('fixture', `${named} ${problem}`);
    if (!existsSync(file)) throw refuse('does not exist');
    const real = await realpath(file);
    const path =
      real === root ? '' : pathWithin(root, join(await realpath(dirname(file)), basename(file)));
    if (path === undefined || pathWithin(root, real) === undefined)
      throw refuse('is outside the project');

    const info = await stat(file);
    if (fixtures.has(path) || folders.has(real)) return;
    if (info.isDirectory()) {
      folders.add(real);
      const names = (await readdir(file)).filter((name) => !NEVER_COPIED.has(name));
      for (const name of names.sort()) await add(join(file, name), join(named, name));
      return;
    }
    if (!info.isFile()) throw refuse('is not a regular file');
    if ((bytes += info.size) > MOST_BYTES || fixtures.size === MOST_FILES) {
      throw refuse(
        `is too much: a scenario holds at most ${MOST_FILES} files and ${MOST_BYTES / 1e6} MB`,
      );
    }
    // Byte for byte: a byte-order mark or a CRLF may be the very thing that fails.
    const data = await readFile(file);
    const isText = isUtf8(data) && !data.includes(0);
    fixtures.set(path, {
      path,
      ...(isText
        ? { content: data.toString() }
        : { content: data.toString('base64'), encoding: 'base64' }),
      ...(info.mode & 0o100 ? { executable: true } : {}),
    });
  }

  for (const path of paths) await add(resolve(cwd, path), path);
  return [...fixtures.values()];
}
