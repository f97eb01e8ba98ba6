import { useLayoutEffect, useState } from 'preact/hooks';
import { fromHash, toHash, type Route } from './route';

/** Safari refuses more than 100 changes of address in ten seconds, and a held key makes 300. */
const QUICK_CHANGES = { most: 60, within_ms: 10_000 };
const DELAY_MS = 250;

export interface Router {
  route: Route;
  /** Changes the address in place. */
  change: (changes: Partial<Route>) => void;
  /** Goes to another address as a link would, so that Back returns to this one. */
  go: (route: Route) => void;
}

/** Keeps the address in step with the page: at once, or a moment later when changes come fast. */
function createAddress() {
  let written_at: number[] = [];
  let waiting: string | undefined;
  let timer = 0;
  const drop = () => {
    clearTimeout(timer);
    waiting = undefined;
  };
  const flush = () => {
    if (waiting !== undefined) history.replaceState(null, '', waiting);
    drop();
  };
  function replace(hash: string) {
    drop();
    waiting = hash;
    written_at = written_at.filter((at) => at > Date.now() - QUICK_CHANGES.within_ms);
    if (written_at.length >= QUICK_CHANGES.most) timer = window.setTimeout(flush, DELAY_MS);
    else {
      written_at.push(Date.now());
      flush();
    }
  }
  return { replace, flush, drop };
}

export function useRoute(): Router {
  const [address] = useState(createAddress);
  // Two changes may come from one event, before the page is drawn again.
  const [latest] = useState(() => ({ route: fromHash(location.hash) }));
  const [route, setRoute] = useState(latest.route);
  const show = (next: Route) => setRoute((latest.route = next));

  useLayoutEffect(() => {
    const follow = () => {
      address.drop();
      show(fromHash(location.hash));
    };
    addEventListener('hashchange', follow);
    addEventListener('click', address.flush, true);
    return () => {
      removeEventListener('hashchange', follow);
      removeEventListener('click', address.flush, true);
    };
  }, []);

  return {
    route,
    change(changes) {
      show({ ...latest.route, ...changes });
      address.replace(toHash(latest.route));
    },
    go(next) {
      address.flush();
      location.hash = toHash(next);
    },
  };
}
