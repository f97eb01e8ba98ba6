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

/** A command of hardwon's that takes an id. One that starts with a dash must not be read as a flag. */
export function commandFor(name: string, id: string, ...flags: string[]): string {
  const words = id.startsWith('-') ? [...flags, '--', quote(id)] : [quote(id), ...flags];
  return ['hardwon', name, ...words].join(' ');
}
