/** What is no secret on the user's machine, but must not be published. */
import { REDACTED } from '@hardwon/redact';

/** Not `git@host:path` or `ssh://git@host`, which name a service, nor a file such as `icon@2x.png`. */
const EMAIL =
  /(?<![\p{L}\d._%+-])(?!git@)[\p{L}\d._%+-][\p{L}\d._%+'-]{0,63}(?:@|%40|\\u0040)(?![1-4]x\.\w{3,4}\b)(?:[\p{L}\d-]{1,63}\.){1,8}\p{L}{2,24}(?![\p{L}\d])/gu;
/** Runs of digits in groups. A card's number may stand among others, such as its expiry date. */
const DIGIT_GROUPS =
  /(?<![\dA-Za-z](?<!\\[nrt])|\d\.)\d{3,19}(?:[ .\u00a0-]\d{1,7}){0,12}(?![\dA-Za-z])/g;
/** The networks' first digits, with their lengths. A time in milliseconds starts with 1. */
const CARD = /^(?:4\d{12}|3\d{13,14}|(?:2[2-7]|[3-6]\d|8[12])\d{14,17})$/;

/** Redacts e-mail addresses and card numbers. */
export function redactPersonalData(text: string): string {
  return text.replace(EMAIL, REDACTED).replace(DIGIT_GROUPS, (run) => {
    const groups = run.split(/\D/);
    const holdsCard = groups.some((_, first) =>
      groups.some((_, last) => isCard(groups.slice(first, last + 1).join(''))),
    );
    return holdsCard ? REDACTED : run;
  });
}

/** Its last digit is a checksum, by Luhn's rule. */
function isCard(number: string): boolean {
  if (!CARD.test(number)) return false;
  const digits = [...number].reverse().map((digit, place) => Number(digit) * (1 + (place % 2)));
  return digits.reduce((sum, digit) => sum + (digit > 9 ? digit - 9 : digit), 0) % 10 === 0;
}
