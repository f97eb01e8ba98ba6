/** Scripts that put no space between words, or that attach particles to them. */
const UNSPACED =
  '\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';

/** A plural acronym (`URLs`), an acronym, a word, or a number. Digits stay with their word. */
const ASCII_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g;
const ANY_PART =
  /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})\p{N}*|[\p{Lu}\p{Lt}]?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+\p{N}*|\p{N}+/gu;
const UNSPACED_RUN = new RegExp(`((?:(?=[\\p{L}\\p{M}])[${UNSPACED}]){1,1000})`, 'u');
const NON_ASCII = /[^\0-\x7f]/;

/**
 * The lower-case parts of an identifier, or of any text: `parseHTTPHeader` gives `parse`, `http`
 * and `header`. A run of an unspaced script gives each pair of neighbouring characters.
 */
export function splitIdentifier(text: string): string[] {
  if (!NON_ASCII.test(text)) return lowerCaseParts(text, ASCII_PART);
  return foldAccents(text)
    .split(UNSPACED_RUN)
    .flatMap((run, place) => (place % 2 === 1 ? bigrams(run) : lowerCaseParts(run, ANY_PART)));
}

function lowerCaseParts(text: string, part: RegExp): string[] {
  return text.match(part)?.map((found) => found.toLowerCase()) ?? [];
}

/** Only Latin letters lose their accents: in other scripts a mark makes a different letter. */
function foldAccents(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/([A-Za-z])[\u0300-\u036f]+/g, '$1')
    .normalize('NFC');
}

function bigrams(run: string): string[] {
  const characters = [...run];
  if (characters.length === 1) return characters;
  return characters.slice(1).map((second, place) => `${characters[place]}${second}`);
}
