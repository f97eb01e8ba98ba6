import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { seedProjectId } from './identity';
import { locateProject, settingsFile } from './locate';
import { readSettings, SETTINGS_VERSION, type Settings } from './settings';

/** Everything is local to one checkout, but for what a team shares. */
const GITIGNORE = `/*
!/.gitignore
!/config.json
!/lessons.*
!/scenarios/
`;

/** One repository: its folders, its settings and its identity. Nothing is written until `create`. */
export class Project {
  readonly root: string;
  /** `.hardwon/` at the root: settings, lessons, scenarios and caches. */
  readonly state_dir: string;
  /** The `.hardwon/` that holds the database, which all worktrees share. */
  readonly shared_dir: string;
  #settings: Settings | undefined;
  #id: string | undefined;

  constructor(cwd: string) {
    const folders = locateProject(cwd);
    this.root = folders.root;
    this.state_dir = folders.state_dir;
    this.shared_dir = folders.shared_dir;
  }

  get settings_file(): string {
    return settingsFile(this);
  }

  /** Throws if the file is faulty. */
  get settings(): Settings {
    return (this.#settings ??= readSettings(this.settings_file));
  }

  get id(): string {
    return (this.#id ??= this.settings.project ?? seedProjectId(this.root));
  }

  /** Whether the id is random and not saved, so that the next call would have another. */
  get is_anonymous(): boolean {
    // An id from a remote is a path.
    return this.settings.project === undefined && !this.id.includes('/');
  }

  /** Makes `.hardwon/`, even when the settings are faulty. */
  createFolders(): void {
    for (const folder of new Set([this.state_dir, this.shared_dir])) {
      mkdirSync(folder, { recursive: true });
      writeOnce(join(folder, '.gitignore'), GITIGNORE);
    }
  }

  /** Makes `.hardwon/` and saves the project's id. It can run twice, and in many processes. */
  create(): void {
    this.createFolders();
    if (this.settings.project !== undefined) return;

    const path = this.settings_file;
    writeOnce(
      path,
      `${JSON.stringify({ version: SETTINGS_VERSION, project: this.id }, null, 2)}\n`,
    );
    if (readSettings(path).project === undefined) addProjectId(path, this.id);
    // Another process may have been first, with another random id.
    this.#settings = this.#id = undefined;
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

function addProjectId(path: string, id: string): void {
  const text = new TextDecoder().decode(readFileSync(path));
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  writeFileSync(path, applyEdits(text, modify(text, ['project'], id, { formattingOptions })));
}
