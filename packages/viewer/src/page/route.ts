/** All that the address holds after its `#`. */
export interface Route {
  /** A screen, and what is open on it: `['plans', plan_id, decision_id]`. */
  path: string[];
  /** The search. */
  q?: string;
  /** The filter. */
  show?: string;
  /** The selected row of a list that has the window to itself. */
  at?: string;
}

export function toHash({ path, q, show, at }: Route): string {
  const parts = path.map((part) => encodeURIComponent(part.toWellFormed()));
  const given = Object.entries({ q, show, at }).flatMap(([name, value]) =>
    value ? [[name, value]] : [],
  );
  return `#/${parts.join('/')}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}

export const linkTo = (...path: string[]): string => toHash({ path });

export function fromHash(hash: string): Route {
  const [before = '', ...after] = hash.split('?');
  const query = new URLSearchParams(after.join('?'));
  const [q, show, at] = ['q', 'show', 'at'].map((name) => query.get(name) ?? undefined);
  const parts = before.split('/').slice(1).filter(Boolean);
  try {
    return { path: parts.map(decodeURIComponent), q, show, at };
  } catch {
    // A link that was cut short names nothing, and its screen says so.
    return { path: parts, q, show, at };
  }
}

/** The item with this id or, failing that, all whose id starts with it in any case. */
export function findById<Item>(items: Item[], id: string, idOf: (item: Item) => string): Item[] {
  const exact = items.find((item) => idOf(item) === id);
  const prefix = id.toLowerCase();
  return exact ? [exact] : items.filter((item) => idOf(item).toLowerCase().startsWith(prefix));
}
