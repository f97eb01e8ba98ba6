import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useShortcuts } from './use-shortcuts';

interface Props {
  /** Whether the link named an item, which a narrow screen then starts on. */
  starts_open: boolean;
  /** Changes with the selection, and the detail then starts from its top. */
  selection: string | undefined;
  list: (open: (by_key: boolean) => void) => ComponentChildren;
  detail: ComponentChildren;
}

/** A list beside its selection's detail. A narrow screen shows one at a time. */
export function Split({ starts_open, selection, list, detail }: Props) {
  const [is_open, setOpen] = useState(starts_open);
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => pane.current?.scrollTo(0, 0), [selection]);

  const focusSoon = (selector: string) =>
    requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
  const open = (by_key: boolean) => {
    setOpen(true);
    if (by_key) focusSoon('.detail');
  };
  const close = () => {
    setOpen(false);
    focusSoon('.list');
  };
  useShortcuts({ Escape: close });

  return (
    <div class={is_open ? 'split open' : 'split'}>
      <div class="master">{list(open)}</div>
      <article ref={pane} class="detail" tabIndex={0} aria-label="Detail">
        <button class="back more" onClick={close}>
          ← Back to the list
        </button>
        {detail}
      </article>
    </div>
  );
}
