import { HardwonError } from '@hardwon/core-types';
import { applyEdits, findNodeAtLocation, modify, parseTree, type JSONPath } from 'jsonc-parser';
import { parseJsonc } from '../../../project/jsonc';

/** A settings file that keeps its comments, order and indentation through our edits. */
export class JsonFile {
  #text: string;

  constructor(
    text: string,
    private readonly name: string,
  ) {
    this.#text = text;
    this.object([]);
  }

  get(path: JSONPath): unknown {
    return path.reduce<unknown>(
      (value, key) => (value as Record<string, unknown> | null | undefined)?.[key],
      parseJsonc(this.#text, this.name),
    );
  }

  object(path: JSONPath): Record<string, unknown> {
    const value = this.get(path) ?? {};
    if (typeof value !== 'object' || Array.isArray(value)) throw this.#misshapen(path, 'an object');
    return value as Record<string, unknown>;
  }

  list(path: JSONPath): unknown[] {
    this.object(path.slice(0, -1));
    const value = this.get(path) ?? [];
    if (!Array.isArray(value)) throw this.#misshapen(path, 'a list');
    return value;
  }

  set(path: JSONPath, value: unknown): void {
    const indent = /^[ \t]+(?=")/m.exec(this.#text)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
    const text = this.#text.trim() === '' ? '{}\n' : this.#text;
    // A file of one line stays one.
    const options = /^\s*\{.*\w.*\}\s*$/.test(text) ? {} : { formattingOptions };
    this.#text = applyEdits(text, modify(text, path, value, options));
  }

  /** Removes a value, and then each container that this leaves empty. */
  remove(path: JSONPath): void {
    const parent = path.slice(0, -1);
    const only = Object.keys(Object(this.get(parent)) as object).length === 1;
    if (only && parent.length > 0) return this.remove(parent);
    if (!this.#removeLaterItem(path)) this.set(path, undefined);
    if (/^\s*\{\s*\}\s*$/.test(this.#text)) this.#text = '';
  }

  toString(): string {
    return this.#text;
  }

  /** jsonc-parser leaves a character of a list's last item behind, unless a space follows it. */
  #removeLaterItem(path: JSONPath): boolean {
    const [index, tree] = [path.at(-1), parseTree(this.#text)];
    if (typeof index !== 'number' || !tree) return false;
    const items = findNodeAtLocation(tree, path.slice(0, -1))?.children ?? [];
    const [from, to] = [items[index - 1], items[index]].map(
      (item) => item && item.offset + item.length,
    );
    if (from === undefined || to === undefined) return false;
    this.#text = this.#text.slice(0, from) + this.#text.slice(to);
    return true;
  }

  #misshapen(path: JSONPath, shape: string): HardwonError {
    return new HardwonError(
      'settings',
      `${this.name}: ${path.join('.') || 'the file'} must be ${shape}.`,
    );
  }
}
