/** `HARDWON_DISABLE=1` turns recording and hooks off. */
export function isDisabled(): boolean {
  return !['', '0', 'false'].includes(process.env['HARDWON_DISABLE'] ?? '');
}
