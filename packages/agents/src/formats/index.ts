import { AGENTS } from '../agents';
import { fields, list, type Fields } from '../json/loose';
import { atif } from './atif';
import { chat } from './chat';
import type { Format } from './format';
import { openHands } from './openhands';
import { openHandsSdk } from './openhands-sdk';
import { sweAgent } from './swe-agent';

/** The most particular first: several of these also hold plain chat messages. */
const FORMATS = [
  ...AGENTS.flatMap(({ history }) => history?.formats ?? []),
  sweAgent,
  atif,
  openHands,
  openHandsSdk,
  chat,
];

export function formatOfStep(step: Fields): Format | undefined {
  return FORMATS.find((format) => format.recognises(step));
}

/** The format of a document that is one whole run, and the field that lists its steps. */
export function formatOfRun(document: Fields): { format: Format; key: string } | undefined {
  for (const format of FORMATS) {
    const key = format.lists.find((name) =>
      list(document[name])
        .slice(0, 8)
        .flat()
        .some((step) => format.recognises(fields(step))),
    );
    if (key !== undefined) return { format, key };
  }
  return undefined;
}
