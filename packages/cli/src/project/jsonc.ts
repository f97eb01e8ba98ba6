/** Reading the JSON files that people edit. A fault is named with its file and line. */
import { HardwonError } from '@hardwon/core-types';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';

export function faultAt(text: string, name: string, offset: number, cause: string): HardwonError {
  const line = text.slice(0, offset).split('\n').length;
  return new HardwonError('settings', `${name}, line ${line}: ${cause}`);
}

/** Refuses text that was saved in another encoding, which an edit would garble. */
export function requireUtf8(text: string, name: string): string {
  const garbled = text.search(/[\0\ufffd]/);
  if (garbled < 0) return text;
  throw faultAt(text, name, garbled, 'this is not UTF-8 text. Save the file as UTF-8.');
}

/** Comments and trailing commas are allowed, as in editors' settings. An empty file is undefined. */
export function parseJsonc(text: string, name: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first === undefined) return value;
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw faultAt(text, name, first.offset, `this is not valid JSON (${cause}).`);
}
