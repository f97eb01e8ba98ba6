/**
 * Keeps the start and the end of a long text, where tools state their errors, and says how much
 * was cut between them. The result has at most `limit` characters.
 */
export function capOutput(text: string, limit: number): string {
  if (text.length <= limit) return text;

  const notice = (cut: number) => `\n[… ${cut} characters cut …]\n`;
  const half = Math.floor((limit - notice(text.length).length) / 2);
  // A surrogate pair is kept or cut whole.
  const head = text.slice(0, half).replace(/[\ud800-\udbff]$/, '');
  const tail = text.slice(text.length - half).replace(/^[\udc00-\udfff]/, '');
  return head + notice(text.length - head.length - tail.length) + tail;
}
