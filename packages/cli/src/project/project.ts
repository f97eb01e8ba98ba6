import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { HardwonError } from '@hardwon/core-types';
import { applyEdits, modify } from 'jsonc-parser';
import writeFileAtomic from 'write-file-atomic';
import { seedProjectId } from './identity';
import { findLinks, linksTo, stateLinks } from './links';
import { locateProject, settingsFile, usesGit, type ProjectFolders } from './locate';
import { rememberRoot } from './past-roots';
import { idFile, savedId } from './saved-id';
import { readSettings, SETTINGS_VERSION, type Settings } from './settings';
import { storeReach } from './store-location';
import { embedderReach, isTrusted, realTarget, type Reach } from './trust';

/** For a folder that becomes a repository later: all is local, but for what a team shares. */
const GITIGNORE = `/*
!/.gitignore
!/config.json
!/lessons.*
!/scenarios/
`;

/** One repository: its folders, its settings and its identity. Making one writes nothing. */
export class Project implements ProjectFolders {
  declare readonly root: string;
  declare readonly state_dir: string;
  declare readonly shared_dir: string;
  declare readonly local_dir: string;
  declare readonly cache_dir: string;
  #settings: Settings | undefined;
  #id: string | undefined;

  constructor(cwd: string) {
    Object.assign(this, locateProject(cwd));
  }

  get settings_file(): string {
    return settingsFile(this);
  }

  /** As the file has them, trusted or not. Throws if it is faulty. */
  get settings(): Settings {
    return (this.#settings ??= readSettings(this.settings_file));
  }

  get id(): string {
    return (this.#id ??= this.settings.project ?? savedId(this) ?? seedProjectId(this.root));
  }

  /** Whether the id is random and not saved, so that the next call would have another. */
  get is_anonymous(): boolean {
    // An id from a remote is a path.
    return (this.settings.project ?? savedId(this)) === undefined && !this.id.includes('/');
  }

  /** All that the project's settings and links lead to outside it. */
  findReaches(): Reach[] {
    const { store, embedder } = this.settings;
    return [
      storeReach(store, this) ?? [],
      embedderReach(embedder) ?? [],
      findLinks(this.root),
    ].flat();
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

  /** Makes the local folder, even when the settings are faulty. It never changes `git status`. */
  createLocal(): void {
    this.checkLocal();
    mkdirSync(realTarget(this.local_dir), { recursive: true });
    if (!usesGit(this)) writeOnce(join(this.local_dir, '.gitignore'), GITIGNORE);
  }

  /** Keeps the id and the folder on this machine, for a branch that has no settings. Many processes may at once. */
  keepId(): void {
    this.createLocal();
    rememberRoot(this);
    const { project } = this.settings;
    if (project === undefined) writeOnce(idFile(this), this.id);
    else if (project !== savedId(this)) writeFileAtomic.sync(idFile(this), project);
    // Another process may have been first, with another random id.
    this.#id = undefined;
  }

  /** Makes `.hardwon/` and puts the id in its settings, to be committed. Not for a hook to call. */
  create(): void {
    this.keepId();
    mkdirSync(this.writable(this.state_dir), { recursive: true });
    if (this.settings.project !== undefined) return;

    const path = this.writable(this.settings_file);
    const found = existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '';
    const text = found || `{\n  "version": ${SETTINGS_VERSION}\n}\n`;
    const formattingOptions = { insertSpaces: true, tabSize: 2 };
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(
      path,
      applyEdits(text, modify(text, ['project'], this.id, { formattingOptions })),
    );
    this.#settings = undefined;
  }

  /** Replaces one of the files in `.hardwon/` in one step. */
  write(path: string, text: string): void {
    const target = this.writable(path);
    this.create();
    writeFileAtomic.sync(target, text);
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
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
