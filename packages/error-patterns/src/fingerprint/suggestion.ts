const OFFER =
  /(?:did you mean(?: this| one of these| to run)?|(?:maybe|perhaps) you meant|most similar commands? (?:is|are)|similar (?:name|argument|subcommand)s? exists?)[:?]?(.*)/i;

/** An offer on the line of a later error is that error's. */
const OTHER_ERROR = /^(?!npm ).*error\b/i;

/** How far below its error a tool may put the offer. */
export const SUGGESTION_REACH = 5;

/** A tool's "did you mean", given an error's line and those after it. */
export function suggestionIn(lines: string[]): string | undefined {
  for (const [index, line] of lines.entries()) {
    const offer = OFFER.exec(line)?.[1]?.trim();
    if (offer === undefined || (index > 0 && OTHER_ERROR.test(line))) continue;
    if (offer) return /^['"`‘](.+?)['"`’]|^(\S+?)[?.)]*$/.exec(offer)?.slice(1).find(Boolean);
    const below = lines[index + 1]?.replace(/^npm (?:error|ERR!)/, '');
    return below?.split(' # ', 1).join('').trim() || undefined;
  }
  return undefined;
}
