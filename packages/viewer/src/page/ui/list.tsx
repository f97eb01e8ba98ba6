import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useShortcuts } from './use-shortcuts';

/** Rows drawn beyond each edge, so that a quick scroll shows no gap. */
const SPARE_ROWS = 12;

interface Props<Item> {
  label: string;
  items: Item[];
  row_height: number;
  /** An index; -1 for none. */
  selected: number;
  onSelect: (item: Item) => void;
  /** On a click, and on Enter, once the item is selected. */
  onOpen: (item: Item, by_key: boolean) => void;
  children: (item: Item) => ComponentChildren;
}

/** A list of any length. Only the rows in view are in the document. */
export function List<Item>({
  label,
  items,
  row_height,
  selected,
  onSelect,
  onOpen,
  children,
}: Props<Item>) {
  const box = useRef<HTMLDivElement>(null);
  const [top_row, setTopRow] = useState(0);
  const [rows_in_view, setRowsInView] = useState(0);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() =>
      setRowsInView(Math.ceil(element.clientHeight / row_height)),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [row_height]);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element || selected < 0) return;
    const top = selected * row_height;
    const lowest = top + row_height - element.clientHeight;
    const nearest = Math.min(top, Math.max(lowest, element.scrollTop));
    const is_jump = Math.abs(nearest - element.scrollTop) > 2 * row_height;
    element.scrollTop = is_jump ? (top + lowest) / 2 : nearest;
  }, [selected, row_height, rows_in_view]);

  const moveTo = (index: number) => {
    const item = items[Math.max(0, Math.min(items.length - 1, index))];
    if (item !== undefined) onSelect(item);
    box.current?.focus({ preventScroll: true });
  };
  const [down, up] = [() => moveTo(selected + 1), () => moveTo(selected - 1)];
  // The arrows scroll the detail while that has the keyboard, or the window to itself.
  const unlessReading = (move: () => void) => () =>
    box.current?.checkVisibility() === true &&
    !document.activeElement?.matches('.detail') &&
    move();
  useShortcuts({ j: down, k: up, ArrowDown: unlessReading(down), ArrowUp: unlessReading(up) });

  const moves: Record<string, number> = {
    ArrowDown: selected + 1,
    ArrowUp: selected - 1,
    PageDown: selected + rows_in_view - 1,
    PageUp: selected - rows_in_view + 1,
    Home: 0,
    End: Infinity,
  };
  function onKeyDown(event: KeyboardEvent) {
    const [target, item] = [moves[event.key], items[selected]];
    if (event.key === 'Enter' && item !== undefined) {
      onSelect(item);
      onOpen(item, true);
    } else if (target !== undefined) moveTo(target);
    else return;
    event.preventDefault();
  }

  const first = Math.max(0, Math.min(top_row, items.length - rows_in_view) - SPARE_ROWS);
  return (
    <div
      ref={box}
      class="list"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={selected < 0 ? undefined : `row-${selected}`}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / row_height))}
    >
      <div style={{ height: `${items.length * row_height}px` }}>
        {items.slice(first, first + rows_in_view + 2 * SPARE_ROWS).map((item, offset) => (
          <div
            key={first + offset}
            id={`row-${first + offset}`}
            role="option"
            aria-selected={first + offset === selected}
            aria-posinset={first + offset + 1}
            aria-setsize={items.length}
            style={{ top: `${(first + offset) * row_height}px`, height: `${row_height}px` }}
            onClick={() => {
              onSelect(item);
              onOpen(item, false);
            }}
          >
            {children(item)}
          </div>
        ))}
      </div>
    </div>
  );
}
