import { nonBlankSchema, validate } from '@hardwon/core-types';
import * as z from 'zod';
import { embedderError, type Embedder } from './embedder';

export interface OpenAIEmbedderOptions {
  /** Such as `http://localhost:11434/v1`. There is no default: your text goes only where you say. */
  base_url: string;
  model: string;
  api_key?: string;
  /** The most texts in one request. It is halved for a server that refuses as many. */
  batch_size?: number;
  /** For each attempt. */
  timeout_ms?: number;
  /** Further attempts after a time-out, a lost connection, or a status of 408, 429 or 5xx. */
  retries?: number;
}

const optionsSchema = z.object({
  base_url: z
    .url({ protocol: /^https?$/, error: 'must be an http or https URL', abort: true })
    .transform((text) => new URL(text))
    .refine((url) => url.username + url.password === '', 'must not hold a user name or password'),
  model: nonBlankSchema,
  api_key: z
    .string()
    .trim()
    .regex(/^[!-~]*$/, 'must be ASCII, with no spaces')
    .optional(),
  batch_size: z.int().min(1).default(64),
  timeout_ms: z.int().min(1).default(30_000),
  retries: z.int().min(0).default(3),
});

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int().default(0), embedding: z.array(z.number()) })),
});

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 20_000;
const LONGEST_QUOTE = 200;

/** In characters. Every model takes a text this long, so a refusal of it has another cause. */
const SHORTEST_CUT = 200;

/** Servers word a refusal of the size in many ways, and some give it as a fault of their own. */
const mayBeTooLarge = (status: number, body: string) =>
  [400, 413, 422].includes(status) ||
  (status === 500 && /too (large|long|many)|context (length|size)|batch size/i.test(body));

type Failure = { problem: string; is_final?: boolean; is_too_large?: boolean; wait_ms?: number };
type Attempt = { body: string } | Failure;

/** Calls any server that speaks OpenAI's `/v1/embeddings`. */
export function createOpenAIEmbedder(options: OpenAIEmbedderOptions): Embedder {
  const settings = validate(optionsSchema, options, 'options');
  const { model, api_key, batch_size, timeout_ms, retries } = settings;
  const url = endpointOf(settings.base_url);
  // Without the query string, where some providers take a key.
  const endpoint = url.origin + url.pathname;

  async function attempt(input: string[], signal?: AbortSignal): Promise<Attempt> {
    const deadline = AbortSignal.timeout(timeout_ms);
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          ...(api_key ? { authorization: `Bearer ${api_key}` } : {}),
        },
        body: JSON.stringify({ model, input, encoding_format: 'float' }),
        // A redirect would send the text to a host that the user never named.
        redirect: 'manual',
        signal: signal === undefined ? deadline : AbortSignal.any([signal, deadline]),
      });
      const body = await response.text();
      if (response.ok) return { body };
      const { status, headers } = response;
      const quote = (api_key ? body.replaceAll(api_key, '…') : body).slice(0, LONGEST_QUOTE);
      const is_too_large = mayBeTooLarge(status, body);
      return {
        problem: `answered ${status} ${quote.replace(/[\s\p{Cc}]+/gu, ' ')}`.trim(),
        is_too_large,
        is_final: is_too_large || (status < 500 && status !== 408 && status !== 429),
        wait_ms: Number(headers.get('retry-after')) * 1000,
      };
    } catch {
      signal?.throwIfAborted();
      return {
        problem: deadline.aborted ? `gave no answer in ${timeout_ms} ms` : 'could not be reached',
      };
    }
  }

  async function send(input: string[], signal?: AbortSignal): Promise<Attempt> {
    for (let failures = 0; ; failures++) {
      const result = await attempt(input, signal);
      if ('body' in result || result.is_final || failures === retries) return result;
      const wait_ms = result.wait_ms || FIRST_WAIT_MS * 2 ** failures;
      await sleep(Math.min(wait_ms, LONGEST_WAIT_MS), signal);
    }
  }

  return {
    model: `${model} at ${endpoint}`,
    async embed(texts, { signal } = {}) {
      const vectors: number[][] = [];
      let size = batch_size;
      let longest = Infinity;
      while (vectors.length < texts.length) {
        const batch = texts
          .slice(vectors.length, vectors.length + size)
          .map((text) => text.slice(0, longest).toWellFormed());
        const result = await send(batch, signal);
        const { length } = batch[0] ?? '';
        if ('body' in result) {
          vectors.push(...readVectors(result.body, batch.length, endpoint));
        } else if (result.is_too_large && batch.length > 1) {
          size = Math.ceil(batch.length / 2);
        } else if (result.is_too_large && length > SHORTEST_CUT) {
          // The text was at fault, and not the size of the batch. Its start stands for it.
          longest = Math.ceil(length / 2);
          size = batch_size;
        } else {
          throw embedderError(`${endpoint} ${result.problem}`);
        }
      }
      return vectors;
    },
  };
}

/** Ends early on an abort, which the next attempt then reports. */
function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
  });
}

/** People give the host, the API's base, or the endpoint itself. */
function endpointOf(base: URL): URL {
  const segments = base.pathname.split('/').filter(Boolean);
  if (segments.length === 0) segments.push('v1');
  if (segments.at(-1) !== 'embeddings') segments.push('embeddings');
  return new URL(`/${segments.join('/')}${base.search}`, base);
}

function readVectors(body: string, expected: number, endpoint: string): number[][] {
  let data;
  try {
    ({ data } = answerSchema.parse(JSON.parse(body)));
  } catch (error) {
    throw embedderError(`${endpoint} answered with something other than embeddings.`, error);
  }
  if (data.length !== expected) {
    throw embedderError(`${endpoint} gave ${data.length} vectors for ${expected} texts.`);
  }
  return data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding);
}
