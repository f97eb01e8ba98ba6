import { redactJson } from '@hardwon/redact';

/** Far more than any key or line with a secret. Past it, waiting for an end would only use memory. */
const MOST_HELD = 1_000_000;
const OPEN_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY(?![^]*-----END )/;

/** Redacts a command's output as it comes. Half a line, or half a private key, waits for its rest. */
export async function* redactLines(chunks: AsyncIterable<string> | string[], argv: string[]) {
  const redact = async (output: string) =>
    ((await redactJson({ argv, output })) as { output: string }).output;
  let held = '';
  for await (const chunk of chunks) {
    held += chunk;
    const end = held.length > MOST_HELD ? held.length : endOfWhole(held);
    if (end > 0) yield redact(held.slice(0, end));
    held = held.slice(end);
  }
  yield redact(held);
}

function endOfWhole(text: string): number {
  const lines = text.slice(0, text.lastIndexOf('\n') + 1);
  return OPEN_KEY.exec(lines)?.index ?? lines.length;
}
