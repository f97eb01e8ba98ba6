const PLAIN = /^\w[\w.:/@+-]*$/;
/** Controls would act on the terminal as they are pasted, and format marks would hide text. */
const UNSEEN = /[\p{Cc}\p{Cf}]/u;

/** One word of a shell command that stands for exactly this text. */
export function quote(text: string): string {
  if (PLAIN.test(text)) return text;
  if (UNSEEN.test(text)) {
    const bytes = [...new TextEncoder().encode(text)];
    return `$'${bytes.map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('')}'`;
  }
  // A backslash goes outside the quotes too, since fish reads it as an escape inside them.
  return `'${text.replace(/['\\]/g, "'\\$&'")}'`;
}

/** An export writes the home folder as `~`, which the shell must see unquoted. */
const quotePath = (path: string) =>
  path.startsWith('~/') ? `~/${quote(path.slice(2))}` : quote(path);

/** A command of hardwon's on the page's store. An id that starts with a dash must not be read as a flag. */
export function commandFor(
  { store }: { store?: string },
  name: string,
  id?: string,
  ...given: string[]
): string {
  const flags = store === undefined ? given : [...given, '--store', quotePath(store)];
  const ids = id === undefined ? [] : [quote(id)];
  const words = id?.startsWith('-') ? [...flags, '--', ...ids] : [...ids, ...flags];
  return ['hardwon', name, ...words].join(' ');
}
