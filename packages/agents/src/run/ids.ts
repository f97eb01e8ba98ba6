/** Anthropic's ids, or any that ends in enough random characters: OpenAI's, a UUID. */
const GLOBALLY_UNIQUE =
  /^(?:srv)?toolu_|[A-Za-z0-9]{20}$|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** The call's own id, or the session's id with it if the model numbers its calls (`call_1`). */
export function sessionCallId(session_id: string, call_id: string): string {
  return GLOBALLY_UNIQUE.test(call_id) ? call_id : `${session_id}:${call_id}`;
}

/**
 * For an agent whose events name no call. Two hooks for one event are given the same time, and the
 * size of the arguments tells apart calls that end at once.
 */
export function timedCallId(session_id: string, at: unknown, input: unknown): string | undefined {
  const ms = typeof at === 'string' ? Date.parse(at) : at;
  if (typeof ms !== 'number' || Number.isNaN(ms)) return undefined;
  return `${session_id}@${ms}-${JSON.stringify(input ?? null).length}`;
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
