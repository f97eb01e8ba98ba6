import { useLayoutEffect } from 'preact/hooks';

/** Binds single keys for the whole page, except while the user types in a field. */
export function useShortcuts(shortcuts: Record<string, () => unknown>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey || event.defaultPrevented) return;
      if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
        if (key === 'Escape') target.blur();
      } else if (Object.hasOwn(shortcuts, key)) {
        event.preventDefault();
        shortcuts[key]?.();
      }
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}
