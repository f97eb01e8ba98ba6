/** A screen, and what is selected on it: `['plans', plan_id, decision_id]`. */
export type Route = string[];

export const toHash = (...route: Route): string =>
  `#/${route.map((part) => encodeURIComponent(part.toWellFormed())).join('/')}`;

export function fromHash(hash: string): Route {
  const parts = hash.split('/').slice(1).filter(Boolean);
  try {
    return parts.map(decodeURIComponent);
  } catch {
    // A link that was cut short names nothing, and its screen says so.
    return parts;
  }
}
