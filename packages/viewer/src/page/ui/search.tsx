import { focusList } from '../focus';

interface Props {
  label: string;
  query: string;
  onChange: (query: string) => void;
}

/** Enter, Esc and the down arrow go on to the list. With no list, Esc clears the search. */
export function Search({ label, query, onChange }: Props) {
  return (
    <input
      data-search
      type="search"
      aria-label={label}
      placeholder={label}
      value={query}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.isComposing || !['ArrowDown', 'Enter', 'Escape'].includes(event.key)) return;
        event.preventDefault();
        if (document.querySelector('.list')) focusList();
        else if (event.key === 'Escape') {
          event.currentTarget.blur();
          onChange('');
        }
      }}
    />
  );
}

/** The items that hold every word of the query, in any case. */
export function search<Item>(
  items: Item[],
  query: string,
  textsOf: (item: Item) => unknown[],
): Item[] {
  const fold = (text: string) => text.normalize('NFKC').toLowerCase();
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return items;
  return items.filter((item) => {
    const text = fold(textsOf(item).join('\n'));
    return words.every((word) => text.includes(word));
  });
}
