/** The slice of the AI SDK's language model specification (v3 and v4) and tool type that we use. */

export interface PromptMessage {
  role: string;
  content: unknown;
}

export interface CallOptions {
  prompt: PromptMessage[];
  tools?: unknown;
}

/** A part of a reply's content, or of its stream. */
export interface Part {
  type: string;
  id?: string;
  text?: string;
  delta?: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  providerExecuted?: boolean;
  providerMetadata?: unknown;
  error?: unknown;
}

export interface Generated {
  content: Part[];
  finishReason?: { unified: string };
  usage?: unknown;
  providerMetadata?: unknown;
  request?: unknown;
  response?: { id?: string; modelId?: string };
  warnings?: unknown[];
}

export interface LanguageModel {
  readonly specificationVersion: 'v3' | 'v4';
  readonly provider: string;
  readonly modelId: string;
  supportedUrls: unknown;
  doGenerate(options: CallOptions): PromiseLike<Generated>;
  doStream(options: CallOptions): PromiseLike<{ stream: ReadableStream<Part> }>;
}

export interface ExecutionOptions {
  toolCallId: string;
  messages?: unknown[];
  abortSignal?: AbortSignal;
}

export type Execute = (input: unknown, options: ExecutionOptions) => unknown;
