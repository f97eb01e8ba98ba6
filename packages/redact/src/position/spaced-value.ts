/** In a file of settings, a value runs to the end of its line, spaces and all. */
import { wordSet } from '../looks';
import { NOT_SECRETS, PROSE } from './literal';
import { secrecyOf } from './name';

/** What may stand before a setting's name: indentation, a list's dash, a diff's or a search's margin. */
const LINE_START =
  /(?:^|\n|\\n)(?:[\w./-]*[:-]\d+[:-]|[\w./-]*\.\w+:| *\d+[\t→:])?[ \t>+-]*(?:export |[\w.-]+\.)?$/;

/** After `NAME=value`, these show that the line is a command. */
const PROGRAMS =
  wordSet(`npm npx pnpm yarn bun bunx deno node tsx ts-node jest vitest python python3
  uv poetry pip pytest flask go cargo make just task mvn gradle java dotnet php ruby rails rake
  bundle docker podman kubectl helm terraform aws gcloud az gh git curl wget ssh psql pg_dump
  pg_restore mysql redis-cli bash sh zsh sudo env exec run at time timeout nohup`);

/** Paths, flags, further variables and the shell's or a program's punctuation. */
const NOT_WORDS = /(?:^| )(?:[-./~$<>|&\\]|\w+=)|[;(){}[\]"`]|,$/;

/** A setting in quotes of its own, as an option's value or a list's item, or in an XML element. */
const ENCLOSED = /(?:(?:(?:-e|--env|echo|export) |[\n[,] *)\\*["']|<)$/;

/** Whether the name at `at` starts a setting. A command holds a file's lines only in a here-document. */
export function startsSetting(text: string, at: number, hasLines: boolean): boolean {
  const from = Math.max(0, at - 120);
  const before = (from > 0 ? '\0' : '') + text.slice(from, at);
  return ENCLOSED.test(before) || (hasLines && LINE_START.test(before));
}

/** What follows a value's first word on its line, less any comment. It is empty unless it is more words. */
export function furtherWords(after: string): string {
  const rest = after.replace(/(?:\s#|\\+[nr"]|["'](?![\p{L}\d])|<\/).*/u, '').trimEnd();
  const [, next = ''] = rest.split(/ +/, 2);
  // A log goes on with a verdict: `password=… ok`.
  const isOther = PROGRAMS.has(next) || NOT_SECRETS.has(next) || NOT_WORDS.test(rest);
  return rest.startsWith(' ') && !isOther ? rest : '';
}

/** `passphrase: correct horse battery staple`, but not `password: must not be blank`. */
export function isPassphrase(line: string, isSetting: boolean): boolean {
  const shape = isSetting
    ? /^[\p{L}\d][\p{L}\d!@#$%^&*_-]*(?: [\p{L}\d!@#$%^&*_-]+)+$/u
    : /^[a-z]+(?: [a-z\d]+){2,}$/;
  const isTelling = (word: string) => PROSE.has(word) || NOT_SECRETS.has(word) || secrecyOf(word);
  return shape.test(line) && !line.toLowerCase().split(' ').some(isTelling);
}
