import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Empty } from './empty';

export interface Load<Value> {
  /** While the next one loads, this is the last, so that the screen doesn't flash. */
  value?: Value;
  error?: string;
  is_busy: boolean;
}

/** Loads one at a time, and skips what was asked for meanwhile, as when a key is held down. */
export function useLoad<Value>(load: () => Promise<Value>, inputs: unknown[]): Load<Value> {
  const key = JSON.stringify(inputs);
  const [result, setResult] = useState<{ key?: string; value?: Value; error?: string }>({});
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let is_wanted = true;
    queue.current = queue.current.then(async () => {
      if (!is_wanted) return;
      const outcome = await load().then(
        (value) => ({ value }),
        ({ message }: Error) => ({ error: message }),
      );
      if (is_wanted) setResult({ key, ...outcome });
    });
    return () => void (is_wanted = false);
  }, [key]);
  return { value: result.value, error: result.error, is_busy: result.key !== key };
}

interface LoadedProps<Value> {
  load: Load<Value>;
  children: (value: Value) => ComponentChildren;
}

export function Loaded<Value>({ load: { value, error }, children }: LoadedProps<Value>) {
  if (error !== undefined) return <Empty title="This could not be loaded">{error}</Empty>;
  return value === undefined ? <p class="loading">Loading…</p> : <>{children(value)}</>;
}
