/** The slice of an optional peer that we call. It isn't installed in the workspace. */
declare module '@openai/agents' {
  export function addTraceProcessor(processor: object): void;
  export function getCurrentSpan(): { spanId: string; toJSON(): object | null } | null;
}
