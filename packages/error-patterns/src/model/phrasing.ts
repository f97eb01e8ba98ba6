/** At most `length` characters, ending in an ellipsis if any were cut. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}

/** "1 plan", "3 plans". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export const codeSpan = (text: string) => `\`${text}\``;
