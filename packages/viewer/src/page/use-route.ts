import { useEffect, useState } from 'preact/hooks';
import { fromHash, toHash, type Route } from './route';

/** Browsers refuse more than about ten changes of address a second, and a held key makes thirty. */
const ADDRESS_DELAY_MS = 120;

/** Changes the selection without adding to the browser's history, as a link would. */
export type Select = (...route: Route) => void;

export function useRoute(): [Route, Select] {
  const [route, setRoute] = useState(() => fromHash(location.hash));
  const [state] = useState({ timer: 0 });
  useEffect(() => {
    const follow = () => {
      clearTimeout(state.timer);
      setRoute(fromHash(location.hash));
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [state]);

  const select: Select = (...next) => {
    const from = location.hash;
    const update = () => location.hash === from && history.replaceState(null, '', toHash(...next));
    setRoute(next);
    clearTimeout(state.timer);
    state.timer = window.setTimeout(update, ADDRESS_DELAY_MS);
  };
  return [route, select];
}
