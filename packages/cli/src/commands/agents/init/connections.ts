/** Works out what connecting an agent, or taking it out again, changes in its files. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { AGENTS, type Agent, type Entry, type Launch } from '@hardwon/agents';
import { HardwonError } from '@hardwon/core-types';
import { readProjectFile, type Edit } from './file-change';
import { addHook, findHooks, removeHook, setServer } from './json-entries';
import { JsonFile } from './json-file';
import { isOnPath, thisMachine } from './launch';
import { addTable, removeTable } from './toml-entries';

/** Those that are on this machine or, given its root, that a project is set up for. */
export function findAgents(root: string | undefined): Agent[] {
  return AGENTS.filter(
    ({ home, signs }) =>
      existsSync(home(thisMachine())) ||
      signs.programs.some(isOnPath) ||
      signs.paths.some((path) => root !== undefined && existsSync(join(root, path))),
  );
}

/** Which of an agent's events run hardwon, and whether an earlier release set them up. */
export function readConnection(root: string, agent: Agent, launch: Launch) {
  const connection = { connected: false, outdated: false, missing: [] as Entry[] };
  for (const entry of agent.settings(launch)) {
    if (entry.type === 'server') continue;
    const { text } = readProjectFile(root, entry.file);
    // A file that never names us is not parsed, so that its faults are no matter of ours.
    const hooks =
      entry.type === 'hook' && text.includes('hardwon')
        ? findHooks(new JsonFile(text, entry.file), entry)
        : [];
    const present = entry.type === 'hook' ? hooks.length > 0 : isOurFile(text, entry.text);
    if (!present) connection.missing.push(entry);
    connection.connected ||= present;
    connection.outdated ||=
      entry.type === 'hook' ? hooks.some(({ command }) => command === entry.former) : false;
  }
  return connection;
}

export function connectionEdits(root: string, agent: Agent, launch: Launch, undo: boolean): Edit[] {
  const entries = agent.settings(launch);
  // An earlier release's server looks hand-written, so its hooks must vouch for it, if it had any.
  const vouched = () =>
    !entries.some((entry) => entry.type === 'hook' && entry.former) ||
    readConnection(root, agent, launch).outdated;
  const servers = [true, false]
    .flatMap((on_path) => agent.settings({ ...launch, on_path }))
    .flatMap((entry) => (entry.type === 'server' ? [entry.value] : []));

  const change = (text: string, entry: Entry): string => {
    if (entry.type === 'file') return changeOwnFile(text, entry.file, entry.text, undo);
    if (entry.type === 'server' && entry.file.endsWith('.toml'))
      return (undo ? removeTable : addTable)(text, entry);

    const file = new JsonFile(text, entry.file);
    if (entry.type === 'hook') (undo ? removeHook : addHook)(file, entry);
    else {
      // The way in which a teammate's `init` starts the server is left as it is.
      const replaceable = [...(undo ? servers : []), ...((vouched() && entry.former) || [])];
      setServer(file, entry, replaceable, undo ? undefined : entry.value);
    }
    return String(file);
  };
  return entries.map((entry) => ({ path: entry.file, edit: (text) => change(text, entry) }));
}

const isOurFile = (text: string, ours: string) =>
  text.startsWith(ours.slice(0, ours.indexOf('\n')));

function changeOwnFile(text: string, name: string, ours: string, undo: boolean): string {
  if (text === '' || isOurFile(text, ours)) return undo ? '' : ours;
  if (undo) return text;
  throw new HardwonError(
    'settings',
    `${name} is not a file that init wrote. Move it, and try again.`,
  );
}
