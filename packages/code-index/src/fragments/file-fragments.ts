import type { Fragment, Rendering } from '@hardwon/context-strategies';
import type { CodeSymbol } from '../parse/outline';
import { addressOf } from './address';
import { nestSymbols, splitPassages, type NestedSymbol } from './passages';

const DEPTH = { name: 0, members: 2, signatures: 4, full: 9 };
/** In characters. Only one very long line makes a passage of this size. */
const LONG_LINE = 4000;
const LINE_START = 200;

/** A fragment that stands for lines of a file. */
export type CodeFragment = Fragment & { path: string; start_line: number; end_line: number };

/** One file's text and symbols, as fragments. */
export class FileFragments {
  readonly path: string;
  /** One for each symbol, or part of a long one, and for the lines between them. */
  readonly passages: CodeFragment[];
  readonly #lines: string[];
  readonly #symbols: NestedSymbol[];

  constructor(path: string, text: string, symbols: readonly CodeSymbol[]) {
    this.path = path;
    this.#lines = text.replace(/\n$/, '').split('\n');
    this.#symbols = nestSymbols(symbols);

    const taken = new Set<string>();
    const passages = /\S/.test(text) ? splitPassages(this.#lines, this.#symbols) : [];
    this.passages = passages.map(({ start_line, end_line, symbol }) => {
      // The later parts of a symbol, and its overloads, lie beneath its address.
      const is_first = symbol !== undefined && !taken.has(symbol.full_name);
      const name = is_first
        ? symbol.full_name
        : `${symbol ? `${symbol.full_name}.` : ''}L${start_line}`;
      taken.add(name);
      const fragment = this.#fragment(addressOf(path, name), start_line, end_line);
      return {
        ...fragment,
        fields: { path, symbol: symbol?.full_name ?? '' },
        renderings: renderingsOf(fragment.content, symbol),
      };
    });
  }

  /** The file as one fragment, with edges to its passages and to the files that it imports. */
  whole(imports: readonly string[]): CodeFragment {
    return {
      ...this.#fragment(addressOf(this.path), 1, this.#lines.length),
      fields: { path: this.path },
      renderings: [...this.#outlines(), { depth: DEPTH.name, content: this.path }],
      edges: [
        ...this.passages.map(({ uko_node }) => ({ kind: 'contains', to: uko_node })),
        ...imports.map((path) => ({ kind: 'imports', to: addressOf(path) })),
      ],
    };
  }

  /** The address of the symbol with that full name or, failing that, with that last name. */
  findSymbol(name: string): string | undefined {
    const symbol =
      this.#symbols.find(({ full_name }) => full_name === name) ??
      this.#symbols.find(({ full_name }) => full_name.endsWith(`.${name}`));
    const address = addressOf(this.path, symbol?.full_name ?? name);
    // A short constant has no passage of its own.
    const passage =
      this.passages.find(({ uko_node }) => uko_node === address) ??
      this.passages.find(({ end_line }) => end_line >= (symbol?.start_line ?? Infinity));
    return passage?.uko_node;
  }

  #outlines(): Rendering[] {
    if (this.#symbols.length === 0) return [];
    const list = (key: 'name' | 'signature') =>
      this.#symbols.map((symbol) => '  '.repeat(symbol.level) + symbol[key]).join('\n');
    return [
      { depth: DEPTH.signatures, content: list('signature') },
      { depth: DEPTH.members, content: list('name') },
    ];
  }

  #fragment(uko_node: string, start_line: number, end_line: number): CodeFragment {
    const content = this.#lines.slice(start_line - 1, end_line).join('\n');
    return {
      uko_node,
      content,
      score: 0,
      depth: DEPTH.full,
      path: this.path,
      start_line,
      end_line,
    };
  }
}

function renderingsOf(content: string, symbol: NestedSymbol | undefined): Rendering[] | undefined {
  if (symbol !== undefined) {
    return [
      { depth: DEPTH.signatures, content: symbol.signature },
      { depth: DEPTH.name, content: symbol.full_name },
    ];
  }
  if (content.length < LONG_LINE) return undefined;
  return [{ depth: DEPTH.signatures, content: `${content.slice(0, LINE_START).toWellFormed()}…` }];
}
