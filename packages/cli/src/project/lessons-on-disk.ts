import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ValidationError } from '@hardwon/core-types';
import { LessonsFile, type LessonEntry } from '@hardwon/error-patterns';
import { NO_FILE, type LessonsSource } from '@hardwon/loop';
import type { ProjectFolders } from './locate';
import type { Project } from './project';
import { sha256 } from './trust';

const LESSONS_FILE = 'lessons.yaml';

export class LessonsOnDisk<Owner extends ProjectFolders = Project> implements LessonsSource {
  /** The path from the current folder, for messages. */
  readonly name: string;
  readonly #project: Owner;
  readonly #path: string;
  #bytes: Buffer | undefined;

  /** A worktree uses the main one's file until it is committed. */
  constructor({ project, cwd }: { project: Owner; cwd: string }) {
    this.#project = project;
    const own = join(project.state_dir, LESSONS_FILE);
    const shared = join(project.shared_dir, LESSONS_FILE);
    this.#path = !existsSync(own) && existsSync(shared) ? shared : own;
    this.#bytes = existsSync(this.#path) ? readFileSync(this.#path) : undefined;
    this.name = relative(cwd, this.#path);
  }

  /** Of its content, not its time: clones and worktrees may share one store. */
  get digest(): string {
    return this.#bytes ? sha256(this.#bytes) : NO_FILE;
  }

  get text(): string | undefined {
    try {
      return this.#bytes && new TextDecoder('utf-8', { fatal: true }).decode(this.#bytes);
    } catch {
      throw new ValidationError(this.name, 'must be saved as UTF-8');
    }
  }

  async entries(): Promise<LessonEntry[]> {
    return (await LessonsFile.parse(this.text, { source: this.name })).entries;
  }

  /** Replaces the file in one step, so that a hook never reads half of it. */
  write(this: LessonsOnDisk, text: string): void {
    this.#project.write(this.#path, text);
    this.#bytes = Buffer.from(text);
  }
}
