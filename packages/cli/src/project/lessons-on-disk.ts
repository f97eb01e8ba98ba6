import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { sha256, ValidationError } from '@hardwon/core-types';
import { readChanged, type LessonEntry, type ReadEntries } from '@hardwon/error-patterns';
import { NO_FILE, type LessonsSource } from '@hardwon/loop';
import writeFileAtomic from 'write-file-atomic';
import { attempt } from '../rules/attempt';
import { personalPaths, projectPaths, readCache } from '../rules/rules-files';
import { VERSION } from '../version';
import type { Project } from './project';

interface Options {
  save?: (path: string, text: string) => void;
  /** Where the latest reading is kept, so that the next parses only what has changed. */
  cache_dir?: string;
}

export class LessonsOnDisk implements LessonsSource {
  readonly name: string;
  readonly #path: string;
  readonly #save: (path: string, text: string) => void;
  readonly #cache: string | undefined;
  #contents: Buffer[];

  /** @param paths the names that the file may have. A new file gets the first. */
  constructor(paths: string[], cwd: string, { save = saveOwn, cache_dir }: Options = {}) {
    const found = paths.filter(existsSync);
    this.#path = found[0] ?? paths[0] ?? '';
    this.#save = save;
    this.#cache = cache_dir && join(cache_dir, `lessons-read-${VERSION}.json`);
    this.#contents = found.map((path) => readFileSync(path));
    this.name = relative(cwd, this.#path);
  }

  static of({ project, cwd }: { project: Project; cwd: string }): LessonsOnDisk {
    const save = (path: string, text: string) => project.write(path, text);
    return new LessonsOnDisk(projectPaths(project), cwd, { save, cache_dir: project.cache_dir });
  }

  static personal(): LessonsOnDisk {
    const disk = new LessonsOnDisk(personalPaths(), '.');
    return Object.assign(disk, { name: disk.#path });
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
    const earlier = this.#cache ? readCache<ReadEntries>(this.#cache) : undefined;
    const read = await readChanged(this.text ?? '', this.name, earlier);
    const is_same =
      read.length === (earlier?.length ?? 0) &&
      read.every(([, entry], at) => entry === earlier?.[at]?.[1]);
    const cache = this.#cache;
    if (cache && !is_same)
      attempt(() => writeFileAtomic.sync(cache, JSON.stringify(read), { fsync: false }));
    return read.map(([, entry]) => entry);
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
