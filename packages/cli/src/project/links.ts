/** The symbolic links that could send our writes outside the project. */
import { readdirSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { git, isTracked } from './git';
import { STATE_FOLDER } from './locate';
import { isLink, isOutside, realTarget, type Reach } from './trust';

/** Git's mode for a link, and the paths that we write: at the top, or in an agent's dot folder. */
const TRACKED_LINK = /^120000 \w+ \d\t([^/]+|\..+)$/s;

/** All that came with the project. */
export function findLinks(root: string): Reach[] {
  const tracked = git(root, 'ls-files', '--stage', '-z')
    .split('\0')
    .flatMap((entry) => TRACKED_LINK.exec(entry)?.slice(1) ?? []);
  const paths = new Set([...tracked.map((path) => join(root, path)), ...stateLinks(root)]);
  return [...paths].flatMap((path) => leadingOutside(root, path));
}

/** Those in `.hardwon/`, or the folder itself. */
export function stateLinks(root: string, folder = join(root, STATE_FOLDER)): string[] {
  if (isLink(folder)) return [folder];
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isFile())
    .flatMap(({ name }) => stateLinks(root, join(folder, name)));
}

/** Those on the way to a path. Outside `.hardwon/`, a link that git doesn't track is the user's own. */
export function linksTo(root: string, path: string): Reach[] {
  if (!path.startsWith(root + sep)) return [];
  const earlier = linksTo(root, dirname(path));
  const isForeign = ({ from = '' }: Reach) =>
    from.split(sep, 1)[0] === STATE_FOLDER || isTracked(root, from);
  return earlier.length > 0 ? earlier : leadingOutside(root, path).filter(isForeign);
}

function leadingOutside(root: string, path: string): Reach[] {
  if (!isLink(path)) return [];
  const to = realTarget(path);
  // Named by where it really is, which a link inside the project may hide.
  const from = relative(root, join(realTarget(dirname(path)), relative(dirname(path), path)));
  return isOutside(root, to) ? [{ kind: 'link', from, to }] : [];
}
