/** Text in any of the quotation marks that tools use. An apostrophe opens nothing. */
export const QUOTED = /(?<!\w)(?:'.*?'(?!\w)|".*?"|`.*?[`']|‘.*?’|“.*?”)/g;

/** The first thing that a message quotes, or else what it gives after its last colon. */
export function namedIn(message: string): string | undefined {
  const quoted = message.match(QUOTED)?.[0].slice(1, -1);
  return quoted || /^(\S+) is not |: ([^\s:]+)$/.exec(message)?.slice(1).find(Boolean);
}

/** The end of a name that a program made up: `web-7d9f8c6b5-xkzqp`, `tmp.Xk3fQ9`, `build-eqYk1k`. */
const GENERATED =
  /(?<=\w[-_.])(?:[\da-z]{8,10}-[b-df-hj-np-tv-z\d]{5}|(?=[A-Za-z]*\d+[A-Za-z])(?=[\da-z]*[A-Z]|(?:[a-z]*\d+[a-z]){2})[\dA-Za-z]{6,12})\b/g;
/** Unlike other numbers, it tells one cause from another. */
const HTTP_STATUS =
  /\b(error|status|code|HTTP(?:\/[\d.]+)?|returned)\W{1,3}([45]\d\d)\b(?![:.]\d)/gi;

/** The message with its names, but without what changes by the run: numbers, ids and folders. */
export function withoutVolatile(message: string): string {
  return message
    .replace(/[‘’`“”"]/g, "'")
    .replace(
      /(?<![^\s'(=])(?:\{hardwon:\w+\}|[A-Z]:)?[/\\](?:[^\s'/\\]+(?: [^\s'/\\]+)?[/\\])+/g,
      '',
    )
    .replace(GENERATED, 'N')
    .replace(HTTP_STATUS, (_, label: string, code: string) => `${label}_${code}`)
    .replace(
      /\b(?:0x[\da-f]+|(?=[a-f-]{0,8}\d)[\da-f][\da-f-]{6,})\b|(?<![A-Za-z_\d])\d+(?:\.\d+)*/gi,
      'N',
    );
}
