import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ValidationError } from '@hardwon/core-types';
import { NO_FILE, type LessonsSource } from '@hardwon/loop';
import type { ProjectFolders } from './locate';

const LESSONS_FILE = 'lessons.yaml';

export class LessonsOnDisk implements LessonsSource {
  /** The path from the current folder, for messages. */
  readonly name: string;
  readonly #path: string;
  #bytes: Buffer | undefined;

  /** A worktree uses the main one's file until it is committed. */
  constructor({ project, cwd }: { project: ProjectFolders; cwd: string }) {
    const own = join(project.state_dir, LESSONS_FILE);
    const shared = join(project.shared_dir, LESSONS_FILE);
    this.#path = !existsSync(own) && existsSync(shared) ? shared : own;
    this.#bytes = existsSync(this.#path) ? readFileSync(this.#path) : undefined;
    this.name = relative(cwd, this.#path);
  }

  /** Of its content, not its time: clones and worktrees may share one store. */
  get digest(): string {
    if (!this.#bytes) return NO_FILE;
    // Loaded here, since a silent hook has no other need of it.
    return process
      .getBuiltinModule('node:crypto')
      .createHash('sha256')
      .update(this.#bytes)
      .digest('hex');
  }

  get text(): string | undefined {
    try {
      return this.#bytes && new TextDecoder('utf-8', { fatal: true }).decode(this.#bytes);
    } catch {
      throw new ValidationError(this.name, 'must be saved as UTF-8');
    }
  }

  /** Replaces the file in one step, so that a hook never reads half of it. */
  write(text: string): void {
    const path = this.#bytes ? realpathSync(this.#path) : this.#path;
    const draft = `${path}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, text);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
    this.#bytes = Buffer.from(text);
  }
}
