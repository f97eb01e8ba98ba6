import { join } from 'node:path';
import type { Machine } from '../agent';
import { AGENTS } from '../agents';

/** Every agent's logs of sessions that began under one of `roots`, and where it looked. */
export async function findHistory({ roots, ...machine }: Machine & { roots: string[] }) {
  const found = { paths: [] as string[], searched: [] as string[] };
  for (const { home, history } of AGENTS) {
    if (!history) continue;
    found.searched.push(join(home(machine), history.folders[0]));
    for (const folder of history.folders)
      found.paths.push(...(await history.find(join(home(machine), folder), roots)));
  }
  return found;
}
