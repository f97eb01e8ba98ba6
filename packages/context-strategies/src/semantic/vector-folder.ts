import { nodeModule } from './node-module';

/** The format's version is in the folder's name, so releases never read or change each other's files. */
const FOLDER = 'vectors-v1';
const CHECKSUM_BYTES = 4;
const LONGEST_UNUSED_MS = 30 * 24 * 3600_000;
/** Pruning looks at every file, so it waits until this share of the limit has been written. */
const GROWTH_SHARE = 0.05;

/** One model's vectors on disk. A file's time of change is when it was last used. */
export class VectorFolder {
  readonly #fs = nodeModule('node:fs/promises');
  readonly #crypto = nodeModule('node:crypto');
  readonly #zlib = nodeModule('node:zlib');
  readonly #folder: string;
  readonly #model: string;
  readonly #max_bytes: number;
  #written = 0;
  #prune_after = 0;

  constructor(directory: string, model: string, max_bytes: number) {
    this.#folder = nodeModule('node:path').join(directory, FOLDER);
    this.#model = model;
    this.#max_bytes = max_bytes;
  }

  async read(text: string): Promise<Float32Array | undefined> {
    const path = this.#pathOf(text);
    const file = await this.#fs.readFile(path).catch(() => undefined);
    if (file === undefined || file.length <= CHECKSUM_BYTES) return undefined;
    const bytes = new Uint8Array(file.subarray(CHECKSUM_BYTES));
    if (file.readUInt32LE() !== this.#zlib.crc32(bytes)) return undefined;
    await this.#fs.utimes(path, new Date(), new Date()).catch(() => undefined);
    return new Float32Array(bytes.buffer);
  }

  /** A reader that finds the file half written sees a wrong checksum, and makes the vector again. */
  async write(text: string, vector: Float32Array): Promise<void> {
    const file = Buffer.concat([Buffer.alloc(CHECKSUM_BYTES), new Uint8Array(vector.buffer)]);
    file.writeUInt32LE(this.#zlib.crc32(file.subarray(CHECKSUM_BYTES)));
    await this.#fs.mkdir(this.#folder, { recursive: true });
    await this.#fs.writeFile(this.#pathOf(text), file);
    this.#written += file.length;
  }

  /** It covers every model's vectors, so those of a model that is no longer used go too. */
  async prune(): Promise<void> {
    if (this.#written <= this.#prune_after) return;
    this.#prune_after = this.#written + this.#max_bytes * GROWTH_SHARE;
    const names = (await this.#fs.readdir(this.#folder)).filter((name) =>
      /^[\da-f]{64}/.test(name),
    );
    const files = await Promise.all(
      names.map(async (name) => {
        const path = `${this.#folder}/${name}`;
        const stats = await this.#fs.lstat(path).catch(() => undefined);
        return { path, size: stats?.size ?? 0, used: stats?.mtimeMs ?? 0 };
      }),
    );
    let room = this.#max_bytes;
    for (const { path, size, used } of files.sort((a, b) => b.used - a.used)) {
      room -= size;
      if (room < 0 || Date.now() - used > LONGEST_UNUSED_MS)
        await this.#fs.rm(path, { force: true });
    }
  }

  #pathOf(text: string): string {
    const name = this.#crypto.createHash('sha256').update(`${this.#model}\0${text}`).digest('hex');
    return `${this.#folder}/${name}`;
  }
}
