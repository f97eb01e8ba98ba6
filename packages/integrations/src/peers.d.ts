/** The slices of the optional peers that we call. They aren't installed in the workspace. */
declare module '@openai/agents' {
  export function addTraceProcessor(processor: object): void;
  export function getCurrentSpan(): { spanId: string; toJSON(): object | null } | null;
}

declare module '@langchain/core/runnables' {
  /** The config of the runnable that is being run. */
  export function ensureConfig(): object;
}
