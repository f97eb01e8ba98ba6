import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusList } from '../focus';
import type { Router } from '../use-route';
import { useShortcuts } from './use-shortcuts';

/** As in narrow.css. */
const isNarrow = () => matchMedia('(max-width: 900px)').matches;

export type Selection = ReturnType<typeof selectionIn>;

/**
 * The item that the address names under `base`. A narrow window shows the list or the detail, so
 * there an item is first only selected, and opening it is a step that Back undoes.
 */
export function selectionIn({ route, change, go }: Router, base: string[]) {
  const opened = route.path[base.length];
  const inList = (id?: string) => ({ path: base, at: id });
  const inDetail = (id: string) => ({ path: [...base, id], at: undefined });
  return {
    id: opened ?? route.at,
    is_open: opened !== undefined,
    /** With no id, the first item. */
    choose: (id?: string) =>
      change(id === undefined || (isNarrow() && !opened) ? inList(id) : inDetail(id)),
    open(id: string, by_key: boolean) {
      if (isNarrow()) go({ ...route, ...inDetail(id) });
      else if (by_key) document.querySelector<HTMLElement>('.detail')?.focus();
    },
    close: () => (isNarrow() && opened ? go({ ...route, ...inList(opened) }) : focusList()),
  };
}

interface Props {
  selection: Selection;
  /** The id of what the detail shows. When it changes, the detail starts from its top. */
  shown: string | undefined;
  detail: ComponentChildren;
  children: ComponentChildren;
}

/** A list beside its selection's detail. */
export function Split({ selection: { is_open, close }, shown, detail, children }: Props) {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => pane.current?.scrollTo(0, 0), [shown]);
  useShortcuts({ Escape: close });

  return (
    <div class={is_open ? 'split open' : 'split'}>
      <div class="master">{children}</div>
      <article ref={pane} class="detail" tabIndex={0} aria-label="Detail">
        <button class="back more" onClick={close}>
          ← Back to the list
        </button>
        {detail}
      </article>
    </div>
  );
}
