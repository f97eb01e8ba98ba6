/** Text in any of the quotation marks that tools use. An apostrophe opens nothing. */
export const QUOTED = /(?<!\w)(?:'.*?'(?!\w)|".*?"|`.*?[`']|‘.*?’|“.*?”)/g;

/** The first thing that a message quotes, or else what it gives after its last colon. */
export function namedIn(message: string): string | undefined {
  const quoted = message.match(QUOTED)?.[0].slice(1, -1);
  return quoted || /^(\S+) is not |: ([^\s:]+)$/.exec(message)?.slice(1).find(Boolean);
}

/** The message with its names, but without what changes by the run: numbers, ids and folders. */
export function withoutVolatile(message: string): string {
  return message
    .replace(/[‘’`“”"]/g, "'")
    .replace(
      /(?<![^\s'(=])(?:\{hardwon:\w+\}|[A-Z]:)?[/\\](?:[^\s'/\\]+(?: [^\s'/\\]+)?[/\\])+/g,
      '',
    )
    .replace(
      /\b(?:0x[\da-f]+|(?=[a-f-]{0,8}\d)[\da-f][\da-f-]{6,})\b|(?<![A-Za-z_\d])\d+(?:\.\d+)*/gi,
      'N',
    );
}
