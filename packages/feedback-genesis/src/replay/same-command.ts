import { toArgv } from '../failure/command';

/** What a scenario holds in place of a folder or a secret. A step has the real thing. */
const WILDCARD = /\{(?:project|hardwon:\w+)\}|\[REDACTED\]/;

/** Quoting and spacing don't count. Some writers join an argv with no quotes at all. */
function words(command: string): string {
  const argv = toArgv(command);
  return argv[2] === command ? command.trim().replace(/\s+/g, ' ') : argv.join(' ');
}

export function isSameCommand(recorded: string, actual: string): boolean {
  return fits(words(recorded).split(WILDCARD), words(actual));
}

/** An agent that adds a flag to an advised command has still run it. */
export function startsWithCommand(advised: string, actual: string): boolean {
  return (
    isSameCommand(advised, actual) ||
    fits([...`${words(advised)} `.split(WILDCARD), ''], words(actual))
  );
}

/** Whether the text is these pieces in order, with anything between them. */
function fits([first = '', ...pieces]: string[], text: string): boolean {
  const last = pieces.pop();
  if (last === undefined) return text === first;
  let position = text.startsWith(first) ? first.length : -1;
  for (const piece of pieces) {
    const found = position === -1 ? -1 : text.indexOf(piece, position);
    position = found === -1 ? -1 : found + piece.length;
  }
  return position !== -1 && text.slice(position).endsWith(last);
}
