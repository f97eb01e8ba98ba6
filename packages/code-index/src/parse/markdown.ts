import type { CodeSymbol, Outline } from './outline';

const FENCE = /^ {0,3}(`{3,}|~{3,})/;
const HASH_HEADING = /^ {0,3}(#{1,6})[ \t]+(\S.*)/;
const UNDERLINE = /^ {0,3}(={2,}|-{2,})$/;
const LONGEST_HEADING = 120;

/** A section for each heading, down to the next one of the same or a higher level. */
export function outlineMarkdown(text: string): Outline {
  const lines = text.split('\n').map((line) => line.trimEnd());
  const symbols: CodeSymbol[] = [];
  const open: { level: number; symbol: CodeSymbol }[] = [];
  const front_matter_end = lines[0] === '---' ? lines.indexOf('---', 1) : -1;
  let fence: string | undefined;

  lines.forEach((line, place) => {
    const mark = FENCE.exec(line)?.[1];
    if (fence === undefined) fence = mark;
    else if (mark?.startsWith(fence)) fence = undefined;
    if (mark !== undefined || fence !== undefined || place <= front_matter_end) return;

    const heading = headingAt(lines, place);
    if (heading === undefined) return;
    const { level } = heading;
    const name = heading.title.slice(0, LONGEST_HEADING).replace(/ #+$/, '').trim();
    for (let last; (last = open.at(-1)) && last.level >= level; open.pop())
      last.symbol.end_line = place;
    const signature = `${'#'.repeat(level)} ${name}`;
    const symbol: CodeSymbol = {
      kind: 'section',
      name,
      start_line: place + 1,
      end_line: lines.length,
      signature,
    };
    symbols.push(symbol);
    open.push({ level, symbol });
  });
  return { symbols, imports: [] };
}

function headingAt(lines: string[], place: number): { level: number; title: string } | undefined {
  const line = lines[place] ?? '';
  const [, hashes, title] = HASH_HEADING.exec(line) ?? [];
  if (hashes !== undefined && title !== undefined) return { level: hashes.length, title };
  const underline = UNDERLINE.exec(lines[place + 1] ?? '')?.[1];
  if (underline === undefined || line === '' || lines[place - 1]) return undefined;
  return { level: underline.startsWith('=') ? 1 : 2, title: line };
}
