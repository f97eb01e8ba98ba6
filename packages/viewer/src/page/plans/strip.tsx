import { useMemo } from 'preact/hooks';
import type { DecisionRow } from '../../views';
import { toneOf } from './tree-row';

/** As many cells as stay wide enough to click. */
const MOST_CELLS = 100;

interface Props {
  rows: DecisionRow[];
  selected: number;
  onSelect: (row?: DecisionRow) => void;
}

/** The whole plan in one line. A cell that stands for several decisions shows their first failure. */
export function Strip({ rows, selected, onSelect }: Props) {
  const size = Math.ceil(rows.length / MOST_CELLS);
  const cells = useMemo(
    () =>
      Array.from({ length: size && Math.ceil(rows.length / size) }, (_, at) => {
        const covered = rows.slice(at * size, (at + 1) * size);
        return covered.find(({ outcome }) => outcome === 'failed') ?? covered[0];
      }),
    [rows, size],
  );
  return (
    <div class="strip" aria-hidden="true">
      {cells.map((row, at) => (
        <i
          key={at}
          class={`${row ? toneOf(row) : ''} ${at === Math.floor(selected / size) ? 'here' : ''}`}
          title={`#${row?.sequence_number} ${row?.summary}`}
          onClick={() => onSelect(row)}
        />
      ))}
    </div>
  );
}
