/** JSON as people save it: with a byte-order mark, CRLF, comments and trailing commas. */
import { readFileSync, statSync } from 'node:fs';
import { HardwonError, validate, ValidationError } from '@hardwon/core-types';
import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import type * as z from 'zod';

/** Several times the most that fixtures may hold. */
const LARGEST_FILE = 32_000_000;

export function readText(path: string): string {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) throw new HardwonError('not_found', `${path} does not exist.`);
  if (size > LARGEST_FILE)
    throw new HardwonError('bad_file', `${path} is larger than ${LARGEST_FILE / 1e6} MB.`);
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const [before = ''] = bytes.toString().split('\ufffd', 1);
    throw faultAt(path, before, before.length, 'this is not UTF-8 text. Save the file as UTF-8.');
  }
}

function faultAt(path: string, text: string, offset: number, cause: string): HardwonError {
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  return new HardwonError('bad_file', `${path}, line ${line}: ${cause}`);
}

/** JSON lets the last one win, which would silently undo an edit to the first. */
function findRepeatedKey(tree: Node): Node | undefined {
  const pending = [tree];
  for (const { type, children = [] } of pending) {
    const seen = new Set<unknown>();
    for (const child of children) {
      const key = type === 'object' ? child.children?.[0] : undefined;
      if (key !== undefined && seen.has(key.value)) return key;
      seen.add(key?.value);
      pending.push(child);
    }
  }
  return undefined;
}

/** A parsed file, which can say on which line a value is at fault. */
export class EditedJson {
  readonly value: unknown;
  readonly #tree: Node;

  constructor(
    private readonly path: string,
    private readonly text: string,
  ) {
    const errors: ParseError[] = [];
    let tree: Node | undefined;
    try {
      tree = parseTree(text, errors, { allowTrailingComma: true });
      this.value = tree && getNodeValue(tree);
    } catch {
      throw faultAt(path, text, 0, 'this is nested too deeply to be read.');
    }
    const [error] = errors;
    if (error !== undefined || tree === undefined) {
      const cause = error
        ? printParseErrorCode(error.error)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase()
        : 'empty';
      throw faultAt(path, text, error?.offset ?? 0, `this is not valid JSON (${cause}).`);
    }
    this.#tree = tree;
    const repeated = findRepeatedKey(tree);
    if (repeated)
      throw faultAt(
        path,
        text,
        repeated.offset,
        `${JSON.stringify(repeated.value)} is given twice.`,
      );
  }

  /** Validates `value`, which has the file's shape. */
  read<Schema extends z.ZodType>(schema: Schema, value: unknown, name: string): z.output<Schema> {
    try {
      return validate(schema, value, name);
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      const [issue] = schema.safeParse(value).error?.issues ?? [];
      const place = [
        ...(issue?.path ?? []),
        ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []),
      ];
      throw faultAt(
        this.path,
        this.text,
        this.#offsetOf(place as (string | number)[]),
        error.message,
      );
    }
  }

  /** A missing field is blamed on the object that lacks it. */
  #offsetOf(place: (string | number)[]): number {
    return findNodeAtLocation(this.#tree, [...place])?.offset ?? this.#offsetOf(place.slice(0, -1));
  }
}
