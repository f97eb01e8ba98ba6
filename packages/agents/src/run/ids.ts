import { createHash } from 'node:crypto';

/** Anthropic's ids, or any that ends in enough random characters: OpenAI's, a UUID. */
const GLOBALLY_UNIQUE =
  /^(?:srv)?toolu_|[A-Za-z0-9]{20}$|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** The call's own id, or the session's id with it if the model numbers its calls (`call_1`). */
export function sessionCallId(session_id: string, call_id: string): string {
  return GLOBALLY_UNIQUE.test(call_id) ? call_id : `${session_id}:${call_id}`;
}

/** Names the calls of one session, telling apart those of a model that restarts its numbering. */
export function sessionCallIds(session_id: string): (call_id: string, at?: string) => string {
  const firstUsed = new Map<string, string | undefined>();
  return (call_id, at) => {
    const id = sessionCallId(session_id, call_id);
    if (id === call_id) return id;
    if (!firstUsed.has(call_id)) firstUsed.set(call_id, at);
    return firstUsed.get(call_id) === at ? id : `${id}@${at}`;
  };
}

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
