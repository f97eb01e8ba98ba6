import { useLayoutEffect } from 'preact/hooks';

/** Binds single keys for the whole page, except while the user types in a field. One that returns false leaves its key to the browser. */
export function useShortcuts(shortcuts: Record<string, () => unknown>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey || event.defaultPrevented) return;
      if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
        if (key !== 'Escape') return;
        event.preventDefault();
        target.closest<HTMLElement>('.detail, .context')?.focus({ preventScroll: true });
      } else if (Object.hasOwn(shortcuts, key) && shortcuts[key]?.() !== false) {
        event.preventDefault();
      }
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}
