import * as z from 'zod';
import { parseJson } from '../parse-json';
import { findFooter, readHint } from './footer';

const hintsSchema = z.array(z.object({ command: z.string() })).catch([]);

/** Only `ok` is required, so that envelopes of other versions and tools are understood. */
const envelopeSchema = z.object({
  ok: z.boolean(),
  hints: hintsSchema,
  data: z
    .object({ message: z.string().catch(''), remediation: hintsSchema })
    .catch({ message: '', remediation: [] }),
});

export interface ToolAnswer {
  /** Undefined for a tool that prints plain text. */
  ok: boolean | undefined;
  /** The envelope's message, or else the output itself. */
  message: string;
  /** The commands that it advises, from either shape of error envelope or from a footer. */
  hints: string[];
}

/** What a tool said, whether in an envelope or in plain text. */
export function readAnswer(...streams: string[]): ToolAnswer {
  const output = streams.filter((stream) => stream !== '').join('\n');
  const envelope = streams.map(findEnvelope).find((found) => found !== undefined);
  const advised = [...(envelope?.hints ?? []), ...(envelope?.data.remediation ?? [])];
  const footerHint = advised.length > 0 ? undefined : readHint(findFooter(output) ?? '');
  return {
    ok: envelope?.ok,
    message: envelope?.data.message || output,
    hints: footerHint ? [footerHint] : [...new Set(advised.map(({ command }) => command))],
  };
}

/** Log lines may surround an envelope, which is on one line or printed with indentation. */
function findEnvelope(stream: string): z.output<typeof envelopeSchema> | undefined {
  const lines = stream.split('\n').map((line) => line.trimEnd());
  const indented = lines.slice(lines.lastIndexOf('{'), lines.lastIndexOf('}') + 1).join('\n');
  const oneLine = lines.findLast((line) => line.startsWith('{') && line.includes('"ok"')) ?? '';
  return [stream, oneLine, indented]
    .map((text) => envelopeSchema.safeParse(parseJson(text)).data)
    .find((envelope) => envelope !== undefined);
}
