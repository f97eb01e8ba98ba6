const NOTICE = /\n\[… (\d{1,12}) characters cut …\]\n/g;
const notice = (cut: number) => `\n[… ${cut} characters cut …]\n`;

/**
 * Keeps the start and the end of a long text, where tools state their errors, and says how much
 * was cut between them. The result has at most `limit` characters, or the notice alone if
 * that is longer. Redact first: half a secret is no longer recognised.
 */
export function cutMiddle(text: string, limit: number): string {
  if (text.length <= limit) return text;

  const half = Math.max(0, Math.floor((limit - notice(Number.MAX_SAFE_INTEGER).length) / 2));
  // A surrogate pair is kept or cut whole.
  const head = text.slice(0, half).replace(/[\ud800-\udbff]$/, '');
  const tail = text.slice(text.length - half).replace(/^[\udc00-\udfff]/, '');

  // An earlier cut lies in the middle too, and counts for what it stood for.
  const middle = text.slice(head.length, text.length - tail.length);
  let cut = middle.length;
  for (const [earlier, count] of middle.matchAll(NOTICE)) cut += Number(count) - earlier.length;
  return head + notice(cut) + tail;
}
