import { stripAnsi } from '@hardwon/core-types';

/** A tool's error is short; what follows this much is data. */
const ERROR_LENGTH = 2000;

/** What SDKs and agents put around a tool's own words. Some repeat all of its arguments. */
const WRAPPING = [
  /<\/?tool_use_error>|^### Error$|^### Page[^]*|^\s+at .*$|^Call log:[^]*/gm,
  /^An error occurred while running the tool\. Please try again\./,
  /^Error invoking tool '.*?' with kwargs .* with error:/,
  /Type validation failed: Value: .*\n(?:Error message:)?/,
  /Please fix (?:your mistakes|the error and try again)\./,
  /^(?:\s*(?:\w*(?:Error|Exception)|ERROR|MCP error -?\d+):)+/,
];
/** One of the issues that zod lists as JSON. */
const ISSUE = /"path": \[([^\]]*)\],\s+"message": ("(?:\\.|[^"\\])*")/g;

/** A tool's error in its own words, on one line. */
export function readToolError(output: string): string {
  const text = WRAPPING.reduce(
    (rest, wrapping) => rest.replace(wrapping, '').trim(),
    stripAnsi(output.slice(0, ERROR_LENGTH)),
  );
  const issues = [...text.matchAll(ISSUE)].map(
    ([, path = '', message = '']) =>
      `${path.replace(/[\s"]/g, '').replaceAll(',', '.')}: ${message.slice(1, -1).replaceAll('\\"', '"')}`,
  );
  return (issues.length > 0 ? issues.join('; ') : text).replace(/\s+/g, ' ');
}

const LIST =
  /(?:\b(?:valid|allowed|supported|accepted|permitted)(?: \w+){1,2}?(?: are|:| are:)|\bone of:?|\bchoose from:?) ?[[(]?(.+?)(?:[\])]|\.(?: |$)|;|$)/i;
/** A choice is a name. One with a long number or a space in it may be someone's card or street. */
const CHOICE = /^(?!.*\d{4})[\p{L}\p{N}][\p{L}\p{N}_./:-]{0,39}$/u;

/** The valid choices that an error lists. A list that is one user's own is none. */
export function listedChoices(error: string): string[] {
  if (/\b(?:your|for (?:this |the )?(?:user|customer|account))\b/i.test(error)) return [];
  return (LIST.exec(error)?.[1] ?? '')
    .split(/\s*(?:,|\||\bor\b)\s*/)
    .map((choice) => choice.replace(/^["'`]|["'`]$/g, ''))
    .filter((choice) => CHOICE.test(choice));
}
