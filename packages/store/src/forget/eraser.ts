import { randomBytes } from 'node:crypto';
import { ValidationError, type JsonValue } from '@hardwon/core-types';
import { digestText, type TextDigest } from '../erased/text-digest';

/** Anything shorter is part of too many other words, and erasing can't be undone. */
const SHORTEST = 4;
/** Room for a private key. */
const LONGEST = 8000;
/** V8 refuses a longer literal in a regular expression. Only heavy escaping reaches it. */
const LONGEST_SPELLING = 32_000;

/** It needs no quoting in JSON, YAML, a URL or a shell, so what holds it stays well-formed. */
const MARKER_PREFIX = 'FORGOTTEN_';
/** JSON in a tool's output, in a stored record, in an export. */
const LEVELS_OF_ESCAPING = 3;

/** Replaces some texts, in any letter case, with either line end, and as JSON or a URL would spell them. */
export class Eraser {
  /** What takes their place. It is new for each eraser, so ids that differed still differ. */
  readonly marker: string;
  /** The length of the longest spelling. */
  readonly longest: number;
  /** Enough to find each spelling again, without keeping it. */
  readonly digests: TextDigest[];
  readonly #spellings: RegExp;

  constructor(...texts: [string, ...string[]]) {
    texts.forEach(checkText);
    const spellings = [...new Set(texts.flatMap(withEachLineEnd).flatMap(spell))].sort(
      (a, b) => b.length - a.length,
    );
    this.longest = spellings[0]?.length ?? 0;
    const literals = spellings.map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    this.#spellings = new RegExp(literals.join('|'), 'gi');

    do this.marker = MARKER_PREFIX + randomBytes(3).toString('hex');
    while (this.finds(this.marker));
    this.digests = spellings.map((spelling) => digestText(spelling, this.marker));
  }

  finds(text: string): boolean {
    return text.search(this.#spellings) >= 0;
  }

  erase(text: string): string {
    return text.replace(this.#spellings, this.marker);
  }

  /** Erases in keys, strings and numbers. A number that held the text becomes a string. */
  eraseJson(value: JsonValue): JsonValue {
    if (value === null || typeof value === 'boolean') return value;
    if (typeof value !== 'object')
      return this.finds(String(value)) ? this.erase(String(value)) : value;
    if (Array.isArray(value)) return value.map((item) => this.eraseJson(item));
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [this.erase(key), this.eraseJson(item)]),
    );
  }
}

function checkText(text: string): void {
  if (text.trim().length < SHORTEST || text.length > LONGEST)
    throw new ValidationError('text', `must have between ${SHORTEST} and ${LONGEST} characters`);
  if (MARKER_PREFIX.includes(text.toUpperCase()))
    throw new ValidationError('text', `can't be part of ${MARKER_PREFIX}, which would replace it`);
}

function withEachLineEnd(text: string): string[] {
  return [text, ...['\n', '\r\n'].map((end) => text.replace(/\r?\n/g, end))];
}

function spell(text: string): string[] {
  const spellings = [encodeURIComponent(text.toWellFormed())];
  let escaped = text;
  for (let level = 0; level <= LEVELS_OF_ESCAPING; level++) {
    spellings.push(escaped);
    escaped = JSON.stringify(escaped).slice(1, -1);
  }
  return spellings.filter(({ length }) => length <= LONGEST_SPELLING);
}
