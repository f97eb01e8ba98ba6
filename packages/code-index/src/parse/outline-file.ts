import type { Node, QueryMatch } from 'web-tree-sitter';
import { loadGrammar } from './grammars';
import { LANGUAGES } from './languages';
import { outlineMarkdown } from './markdown';
import { NO_OUTLINE, type CodeSymbol, type Outline } from './outline';

const KINDS = ['type', 'function', 'value'] as const;
/** A line of a comment, decorator or attribute, in any of the languages. */
const PREAMBLE = /^\s*(\/\/|\/\*|\*[ /]|\*$|#[ [!]|#$|@\w|\[[A-Z]|template\s*<)/;
const LONGEST_PREAMBLE = 300;
const LONGEST_SIGNATURE = 200;
const LONGEST_NAME = 120;
/** Error recovery can take minutes on a file that only looks like code. It is then split by lines. */
const PARSE_TIMEOUT_MS = 20_000;
/** No definition lies this deep, and a query slows down badly on thousands of nested brackets. */
const DEEPEST_DEFINITION = 40;

/** The symbols and imports of a file. One in an unknown language has none; one with syntax errors has what can be made out. */
export async function outlineFile(path: string, source: string): Promise<Outline> {
  if (/\.(mdx?|markdown)$/i.test(path)) return outlineMarkdown(source);
  const language = LANGUAGES.find(({ files }) => files.test(path));
  if (language === undefined) return NO_OUTLINE;

  const text = language.script?.(source) ?? source;
  const { parser, query } = await loadGrammar(language);
  const deadline = performance.now() + PARSE_TIMEOUT_MS;
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
  if (tree === null) {
    parser.reset();
    return NO_OUTLINE;
  }
  try {
    const matches = query.matches(tree.rootNode, { maxStartDepth: DEEPEST_DEFINITION });
    const imports = matches.flatMap((match) => captured(match, 'import') ?? []);
    return {
      symbols: symbolsOf(matches, text),
      imports: [...new Set(imports.flatMap((node) => language.importPaths(textOf(node, text))))],
    };
  } finally {
    tree.delete();
  }
}

function symbolsOf(matches: QueryMatch[], text: string): CodeSymbol[] {
  const lines = text.split('\n');
  const name_rows = new Set(matches.map((match) => captured(match, 'name')?.startPosition.row));
  const isPreamble = (row: number) => !name_rows.has(row) && PREAMBLE.test(lines[row] ?? '');
  // Two patterns may find one definition: a constant that is a function. The earlier kind wins.
  const by_name = new Map<number, CodeSymbol>();
  for (const kind of KINDS) {
    for (const match of matches) {
      const node = captured(match, kind);
      const name = captured(match, 'name');
      if (node === undefined || name === undefined || by_name.has(name.startIndex)) continue;
      const { row, column } = node.endPosition;
      let start = node.startPosition.row;
      const highest = Math.max(start - LONGEST_PREAMBLE, 0);
      while (start > highest && isPreamble(start - 1)) start--;
      by_name.set(name.startIndex, {
        kind,
        name: textOf(name, text).slice(0, LONGEST_NAME).replaceAll('::', '.'),
        start_line: start + 1,
        end_line: column === 0 ? row : row + 1,
        signature: signatureOf(node, text),
      });
    }
  }
  return [...by_name.values()].sort(
    (a, b) => a.start_line - b.start_line || b.end_line - a.end_line,
  );
}

/** From the start of its line up to its body or, if it has none, to the end of the line. */
function signatureOf(node: Node, text: string): string {
  const body =
    node.childForFieldName('body') ?? node.childForFieldName('value')?.childForFieldName('body');
  const { column } = node.startPosition;
  const start = node.startIndex - (column < LONGEST_SIGNATURE ? column : 0);
  const head = text.slice(
    start,
    Math.min(body?.startIndex ?? Infinity, start + 4 * LONGEST_SIGNATURE),
  );
  const signature = (body ? head : (head.split('\n', 1)[0] ?? '')).replace(/\s+/g, ' ').trim();
  return signature.length > LONGEST_SIGNATURE
    ? `${signature.slice(0, LONGEST_SIGNATURE).toWellFormed()}…`
    : signature;
}

function captured({ captures }: QueryMatch, name: string): Node | undefined {
  return captures.find((capture) => capture.name === name)?.node;
}

function textOf(node: Node, text: string): string {
  return text.slice(node.startIndex, node.endIndex);
}
