/** Secrets that a command line gives to a program's standard input: `echo … | sudo -S`. */
import { isStandIn } from '../looks';
import { findAll, type Span } from '../span';
import { readValue } from './value';

/** Commands that read a secret from standard input. */
const READERS = [
  String.raw`sudo(?: -\w+(?: [\w'\x22]+)??){0,4} (?:-[a-zA-Z]{0,3}S|--stdin)`,
  String.raw`--(?:[a-z-]{0,20}(?:password|passphrase|token|key|secret)-stdin|stdin-?pass\w*|with-(?:token|api-key))`,
  String.raw`--pass(?:phrase|word)-f(?:d|ile)[ =](?:0|-|/dev/stdin)|-pass(?:in|out)? stdin`,
  String.raw`\b(?<=(?:^|[|;&]|sudo) ?)(?:(?:ch|smb|vnc|k|ht)?passwd|su|kinit|cryptsetup|sshpass|ssh-add)(?![\w/.-])`,
  String.raw`secrets? (?:set|put|create|versions add)|secret-tool store|keyring set|env add|vault login|pass insert`,
];
export const READER = new RegExp(READERS.join('|'), 'gm');

const QUOTE = String.raw`\\{0,15}["']`;
/** From a command that prints its arguments, up to the reader to which they are piped. */
const PIPED = new RegExp(
  String.raw`(?:\b|(?<=\\n))(?:echo|printf|yes)(?: -[neE]{1,3}){0,2} (?:(?:${QUOTE})?(?:%s(?:\\{1,16}n)?){1,3}(?:${QUOTE})? )?(?<given>(?:"[^"\n]*"|'[^'\n]*'|[^\n"'|;&])+?) ?\|[^\n|;&]*$`,
  'd',
);
/** From a reader to a here-string, or to a here-document of one line. */
const REDIRECTED =
  /^[^\n|;&<]*(?:<<< ?(?<given>[^\n]+)|<<-? ?["']?(\w+)["']?\r?\n(?<line>.+)\r?\n\2\b)/d;
const FEEDS = ['echo ', 'printf ', 'yes ', '<<'];
/** How far from its reader a secret is looked for. */
const REACH = 400;

export function findPipedSecrets(text: string): Span[] {
  if (!FEEDS.some((feed) => text.includes(feed))) return [];
  return findAll(READER, text, ({ 0: reader, index }) => {
    const from = Math.max(0, index - REACH);
    const before = text.slice(from, index);
    const piped = /\|[^\n|;&]*$/.test(before) ? PIPED.exec(before) : null;
    const { given, line } =
      (piped ?? REDIRECTED.exec(text.slice(index, index + REACH)))?.indices?.groups ?? {};
    const [start, end] = (given ?? line ?? []).map((at) => at + (piped ? from : index));
    if (start === undefined || end === undefined) return [];

    const word = readValue(text, start, REACH);
    const value = word.quoted || (given && !piped) ? word : { start, end };
    // chpasswd reads user:password, and a line break ends any of them.
    const typed = text.slice(value.start, value.end).replace(/\\+n$/, '');
    const user = reader === 'chpasswd' ? typed.indexOf(':') + 1 : 0;
    return isStandIn(typed.slice(user))
      ? []
      : [{ start: value.start + user, end: value.start + typed.length }];
  });
}
