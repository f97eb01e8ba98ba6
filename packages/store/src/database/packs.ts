/**
 * An import stores each output in its action and again in the conversation, and most texts are too
 * short to compress alone. So a bulk transaction puts its texts in one compressed row of
 * `text_packs`, and a column holds a pointer in place of each. Reading follows the pointer.
 */
import type { Generated, Kysely } from 'kysely';
import { StoreError } from '../store-error';
import type { Tables } from '../tables';
import { decodeText, encodeText } from './text-codec';

export interface PackTables {
  /** `body` is null until the transaction that fills it ends. */
  text_packs: { id: Generated<number>; body: Uint8Array | null };
}

/** No stored text begins so: the codec puts hex digits after this character. */
export const POINTER = '\uffffp';

/** Stored text has no NUL. */
const SEPARATOR = '\0';
/** A shorter text takes no more room than its pointer and its share of the pack. */
const SHORTEST_PACKED = 32;
/** A pack is half a megabyte or so, and one plan's texts lie in a few. */
const CACHED_PACKS = 32;
/** Higher settings take twice the time for a tenth less. */
const QUALITY = 3;

/** A parameter that is stored as it is. */
export class Pointer {
  constructor(readonly text: string) {}
}

/** The pack that a transaction is filling. */
export class OpenPack {
  readonly texts: string[] = [];

  constructor(readonly id: number) {}

  add(text: string): Pointer | string {
    if (text.length < SHORTEST_PACKED) return text;
    return new Pointer(`${POINTER}${this.id}.${this.texts.push(encodeText(text)) - 1}`);
  }
}

/** Loaded on use: a hook seldom meets a pack. */
const zlib = () => process.getBuiltinModule('node:zlib');

export class Packs {
  readonly #cache = new Map<number, string[]>();

  constructor(
    private readonly sql: Kysely<Tables>,
    private readonly location: string,
  ) {}

  async open(): Promise<OpenPack> {
    const insert = this.sql.insertInto('text_packs').values({ body: null }).returning('id');
    return new OpenPack((await insert.executeTakeFirstOrThrow()).id);
  }

  async save(id: number, texts: string[]): Promise<void> {
    this.#cache.delete(id);
    if (texts.every((text) => text === ''))
      return void (await this.sql.deleteFrom('text_packs').where('id', '=', id).execute());
    const params = { [zlib().constants.BROTLI_PARAM_QUALITY]: QUALITY };
    const body = zlib().brotliCompressSync(texts.join(SEPARATOR), { params });
    await this.sql.updateTable('text_packs').set({ body }).where('id', '=', id).execute();
  }

  async read(id: number): Promise<string[]> {
    const select = this.sql.selectFrom('text_packs').select('body').where('id', '=', id);
    const row = await select.executeTakeFirst();
    try {
      return zlib()
        .brotliDecompressSync(row?.body ?? '')
        .toString()
        .split(SEPARATOR);
    } catch {
      throw new StoreError('store_corrupt', this.location, `its pack of texts ${id} can't be read`);
    }
  }

  async follow(pointer: string, open: OpenPack | undefined): Promise<string> {
    const [id, index] = parsePointer(pointer.slice(POINTER.length));
    if (id === open?.id) return decodeText(open.texts[index] ?? '');
    const texts = this.#cache.get(id) ?? (await this.read(id));
    this.#cache.delete(id);
    const [oldest = id] = this.#cache.set(id, texts).keys();
    if (this.#cache.size > CACHED_PACKS) this.#cache.delete(oldest);
    return decodeText(texts[index] ?? '');
  }
}

export function parsePointer(place: string): [pack: number, index: number] {
  const [pack, index] = place.split('.');
  return [Number(pack), Number(index)];
}
