import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { sha256, ValidationError } from '@hardwon/core-types';
import { LessonsFile, type LessonEntry } from '@hardwon/error-patterns';
import { NO_FILE, type LessonsSource } from '@hardwon/loop';
import writeFileAtomic from 'write-file-atomic';
import { personalPaths, projectPaths } from '../rules/rules-files';
import type { Project } from './project';

/** A changed file is both compiled and applied, and is slow to parse twice. */
let latest: { digest: string; entries: LessonEntry[] } | undefined;

export class LessonsOnDisk implements LessonsSource {
  readonly name: string;
  readonly #path: string;
  readonly #save: (path: string, text: string) => void;
  #contents: Buffer[];

  /** @param paths the names that the file may have. A new file gets the first. */
  constructor(paths: string[], cwd: string, save = saveOwn) {
    const found = paths.filter(existsSync);
    this.#path = found[0] ?? paths[0] ?? '';
    this.#save = save;
    this.#contents = found.map((path) => readFileSync(path));
    this.name =
      save === saveOwn && !this.#path.startsWith(cwd) ? this.#path : relative(cwd, this.#path);
  }

  static of({ project, cwd }: { project: Project; cwd: string }): LessonsOnDisk {
    return new LessonsOnDisk(projectPaths(project), cwd, (path, text) => project.write(path, text));
  }

  static personal({ cwd }: { cwd: string }): LessonsOnDisk {
    return new LessonsOnDisk(personalPaths(), cwd);
  }

  /** Of its content, not its time: clones and worktrees may share one store. */
  get digest(): string {
    return this.#contents.map((bytes) => sha256(bytes.toString())).join('') || NO_FILE;
  }

  get text(): string | undefined {
    const [bytes, second] = this.#contents;
    if (second) {
      const other = basename(this.#path).replace('.yaml', '.yml');
      throw new ValidationError(this.name, `has ${other} beside it. Put their lessons in one file`);
    }
    try {
      return bytes && new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      throw new ValidationError(this.name, 'must be saved as UTF-8');
    }
  }

  async entries(): Promise<LessonEntry[]> {
    const { digest, text, name: source } = this;
    if (latest?.digest !== digest)
      latest = { digest, entries: (await LessonsFile.parse(text, { source })).entries };
    return latest.entries;
  }

  /** Replaces the file in one step, so that a hook never reads half of it. */
  write(text: string): void {
    this.#save(this.#path, text);
    this.#contents = [Buffer.from(text)];
  }
}

function saveOwn(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, text);
}
