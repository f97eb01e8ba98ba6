import { join } from 'node:path';
import type { Machine } from '../agent';
import { AGENTS } from '../agents';
import { Ownership, type ProjectMarks } from './ownership';

/** Every agent's logs of this project's sessions, where it looked, and the roots that they had. */
export async function findHistory(options: Machine & ProjectMarks) {
  const project = new Ownership(options);
  const histories = AGENTS.flatMap(({ home, history }) =>
    history ? [{ ...history, home: home(options) }] : [],
  );
  const search = async () => {
    const paths: string[] = [];
    for (const { home, folders, find } of histories)
      for (const folder of folders) paths.push(...(await find(join(home, folder), project)));
    return paths;
  };

  const known = project.roots.length;
  const first = await search();
  return {
    // One log that proves a former root vouches for the others that began there.
    paths: project.roots.length > known ? await search() : first,
    searched: histories.map(({ home, folders }) => join(home, folders[0])),
    roots: project.roots,
  };
}
