import { setTimeout as sleep } from 'node:timers/promises';
import { nonBlankSchema, validate } from '@hardwon/core-types';
import * as z from 'zod';
import { embedderError, inBatches, type Embedder } from './embedder';

export interface OpenAIEmbedderOptions {
  /** Such as `http://localhost:11434/v1`. There is no default: your text goes only where you say. */
  base_url: string;
  model: string;
  api_key?: string;
  /** Texts in one request. */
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

type Attempt = { body: string } | { problem: string; is_final?: boolean; wait_ms?: number };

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
      return {
        problem: `answered ${status} ${quote.replace(/[\s\p{Cc}]+/gu, ' ')}`.trim(),
        is_final: status < 500 && status !== 408 && status !== 429,
        wait_ms: Number(headers.get('retry-after')) * 1000,
      };
    } catch {
      signal?.throwIfAborted();
      return {
        problem: deadline.aborted ? `gave no answer in ${timeout_ms} ms` : 'could not be reached',
      };
    }
  }

  async function embedBatch(input: string[], signal?: AbortSignal): Promise<number[][]> {
    for (let failures = 0; ; failures++) {
      const result = await attempt(input, signal);
      if ('body' in result) return readVectors(result.body, input.length, endpoint);
      if (result.is_final || failures === retries) {
        throw embedderError(`${endpoint} ${result.problem}`);
      }
      const wait_ms = result.wait_ms || FIRST_WAIT_MS * 2 ** failures;
      await sleep(Math.min(wait_ms, LONGEST_WAIT_MS), undefined, { signal });
    }
  }

  return {
    model: `${model} at ${endpoint}`,
    async embed(texts, { signal } = {}) {
      const vectors: number[][] = [];
      for (const batch of inBatches(texts, batch_size)) {
        vectors.push(...(await embedBatch(batch, signal)));
      }
      return vectors;
    },
  };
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
