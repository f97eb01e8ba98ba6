import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import writeFileAtomic from 'write-file-atomic';
import { findLinks } from './links';
import { LocalProject, readText } from './local-project';
import { readSettings, SETTINGS_VERSION, type Settings } from './settings';
import { storeReach } from './store-location';
import { embedderReach, type Reach } from './trust';

/** One repository as a command sees it: with checked settings, and the files that a team commits. */
export class Project extends LocalProject {
  #settings: Settings | undefined;

  /** As the file has them, trusted or not. Throws if it is faulty. */
  override get settings(): Settings {
    return (this.#settings ??= readSettings(this.settings_file));
  }

  /** Whether the id is random and not saved, so that the next call would have another. */
  get is_anonymous(): boolean {
    // An id from a remote is a path.
    return this.saved_id === undefined && !this.id.includes('/');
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

  /** Makes `.hardwon/` and puts the id in its settings, to be committed. */
  create(): void {
    this.keepId();
    mkdirSync(this.writable(this.state_dir), { recursive: true });
    if (this.settings.project !== undefined) return;

    const path = this.writable(this.settings_file);
    const text = readText(path) || `{\n  "version": ${SETTINGS_VERSION}\n}\n`;
    const formattingOptions = { insertSpaces: true, tabSize: 2 };
    const edits = modify(text, ['project'], this.id, { formattingOptions });
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, applyEdits(text, edits));
    this.#settings = undefined;
  }

  /** Replaces one of the files in `.hardwon/` in one step. */
  write(path: string, text: string): void {
    const target = this.writable(path);
    this.create();
    writeFileAtomic.sync(target, text);
  }
}
