import { createHash } from 'node:crypto';

/** A digest of everything in a run so far: the same in a copy, and in a file that has grown. */
export class ContentId {
  readonly #hash = createHash('sha256');

  add(value: unknown): void {
    this.#hash.update(JSON.stringify(value));
  }

  /** 96 bits. */
  read(): string {
    return this.#hash.copy().digest('hex').slice(0, 24);
  }
}
