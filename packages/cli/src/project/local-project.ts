import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { HardwonError } from '@hardwon/core-types';
import { seedProjectId } from './identity';
import { linksTo, stateLinks } from './links';
import { locateProject, settingsFile, usesGit, type ProjectFolders } from './locate';
import { rememberRoot } from './past-roots';
import type { Settings } from './settings';
import { isTrusted, realTarget } from './trust';

export const ID_FILE = 'project-id';

/** For a folder that becomes a repository later: all is local, but for what a team shares. */
const GITIGNORE = `/*
!/.gitignore
!/config.json
!/lessons.*
!/scenarios/
`;

/**
 * What a hook needs of a project: its folders and its id. It is quick to load, and never writes to
 * a repository's work tree. Making one writes nothing.
 */
export class LocalProject implements ProjectFolders {
  declare readonly root: string;
  declare readonly state_dir: string;
  declare readonly shared_dir: string;
  declare readonly local_dir: string;
  declare readonly cache_dir: string;
  #unchecked: Partial<Settings> | undefined;
  #seed: string | undefined;

  constructor(cwd: string) {
    Object.assign(this, locateProject(cwd));
  }

  get settings_file(): string {
    return settingsFile(this);
  }

  /** Not validated: a faulty file counts as none. */
  get settings(): Pick<Settings, 'project' | 'store'> {
    try {
      this.#unchecked ??= Object(parseQuickly(readText(this.settings_file) || '{}')) as object;
    } catch {
      this.#unchecked = {};
    }
    const text = (value: unknown) =>
      typeof value === 'string' && value.trim() ? value : undefined;
    return { project: text(this.#unchecked.project), store: text(this.#unchecked.store) };
  }

  get id_file(): string {
    return join(this.local_dir, ID_FILE);
  }

  /** From the settings, or else the id that the project last had on this machine. */
  get saved_id(): string | undefined {
    return this.settings.project ?? (readText(this.id_file) || undefined);
  }

  get id(): string {
    return this.saved_id ?? (this.#seed ??= seedProjectId(this.root));
  }

  /** Where a write to one of the project's paths lands. Throws if an untrusted link leads outside. */
  writable(path: string): string {
    const file = resolve(this.root, path);
    const root = file.startsWith(this.shared_dir + sep) ? dirname(this.shared_dir) : this.root;
    const link = linksTo(root, file).find((reach) => !isTrusted(this, reach));
    if (link === undefined) return realTarget(file);
    throw new HardwonError(
      'untrusted',
      `${link.from} is a link to ${link.to}, outside the project, so nothing was written. ` +
        'Remove the link, or accept it with "hardwon trust".',
    );
  }

  /** Outside git, the local folder came with the project's files, and so may its links have. */
  checkLocal(): void {
    if (!usesGit(this)) for (const link of stateLinks(this.root)) this.writable(link);
  }

  /** Makes the local folder, even when the settings are faulty. */
  createLocal(): void {
    this.checkLocal();
    if (!existsSync(this.local_dir)) mkdirSync(realTarget(this.local_dir), { recursive: true });
    if (!usesGit(this)) writeOnce(join(this.local_dir, '.gitignore'), GITIGNORE);
  }

  /** Keeps the id and the folder on this machine, for a branch that has no settings. Many processes may at once. */
  keepId(): void {
    this.createLocal();
    rememberRoot(this);
    const { project } = this.settings;
    if (project !== undefined && project !== readText(this.id_file))
      rmSync(this.id_file, { force: true });
    writeOnce(this.id_file, this.id);
  }
}

/** A missing file is "". */
export function readText(path: string): string {
  return existsSync(path) ? readFileSync(path, 'utf8').replace(/^\ufeff/, '') : '';
}

/** JSON with comments and trailing commas. The parser that names a fault's line costs a hook too much. */
function parseQuickly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const bare = text.replace(/("(?:[^"\\]|\\.)*")|\/\/.*|\/\*[^]*?\*\//g, '$1');
    return JSON.parse(bare.replace(/("(?:[^"\\]|\\.)*")|,(?=\s*[}\]])/g, '$1'));
  }
}

/** Creates a file whole or, if it exists, leaves it. A hard link does both in one step. */
function writeOnce(path: string, content: string): void {
  if (existsSync(path)) return;
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content);
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path) && (error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
