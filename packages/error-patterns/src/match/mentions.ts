/** Whether the name stands in the text as a whole word. */
export function mentions(text: string, name: string): boolean {
  const [haystack, needle] = [text.toLowerCase(), name.toLowerCase().replace(/^\.\//, '')];
  if (needle === '') return false;
  for (
    let at = haystack.indexOf(needle);
    at !== -1;
    at = haystack.indexOf(needle, at + needle.length)
  ) {
    const around = (haystack[at - 1] ?? '') + (haystack[at + needle.length] ?? '');
    if (!/[\w-]/.test(around)) return true;
  }
  return false;
}
