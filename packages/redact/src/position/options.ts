/** Secrets that only the program gives away: `-p` is a password to mysql and a port to ssh. */
import { isStandIn } from '../looks';
import { matchAt, type Span } from '../span';
import { readValue } from './value';

interface SecretOption {
  programs: string;
  /** A word that must come before the option. */
  subcommand?: string;
  /** Matches from the start of the option up to its secret, with a space between two words. */
  option?: RegExp;
  /** Matches the words between the program and an operand that is a secret, each with a space after it. */
  operand?: RegExp;
}

const USER = String.raw`[ =]?[^\s:]*:(?!//)`;

const OPTIONS: SecretOption[] = [
  { programs: 'curl', option: new RegExp(`^(?:-[a-zA-Z]{0,5}[uU]|--(?:proxy-)?user)${USER}`) },
  { programs: 'curl', option: /^(?:-b|--cookie) [^=]+=/ },
  { programs: 'http https xh', option: new RegExp(`^(?:-a|--auth)${USER}`) },
  { programs: 'ab', option: new RegExp(`^-[AP]${USER}`) },
  { programs: 'skopeo podman buildah', option: new RegExp(`^--(?:src-|dest-)?creds${USER}`) },
  { programs: 'etcdctl', option: new RegExp(`^--user${USER}`) },
  { programs: 'lftp', option: /^-u [^\s,]+,/ },
  { programs: 'smbclient', option: /^-U ?[^\s%]+%/ },
  {
    programs: 'mysql mysqldump mysqladmin mysqlimport mariadb mariadb-dump 7z',
    option: /^-p(?! )/,
  },
  { programs: 'sshpass', option: /^-p ?/ },
  { programs: 'mongo mongosh mongodump mongorestore mongoexport twine cqlsh', option: /^-p ?/ },
  { programs: 'docker podman helm az oc cf oras', subcommand: 'login', option: /^-p[ =]?/ },
  { programs: 'redis-cli valkey-cli', option: /^-a / },
  { programs: 'sqlcmd bcp zip unzip mosquitto_pub mosquitto_sub', option: /^-P ?/ },
  { programs: 'ldapsearch ldapadd ldapmodify smbpasswd', option: /^-w / },
  { programs: 'ssh-keygen', option: /^-[NP] / },
  { programs: 'openssl', option: /^-k |^-pass(?:in|out|word)? pass:/ },
  { programs: 'gh', subcommand: 'secret', option: /^(?:-b|--body)[ =]/ },
  { programs: 'useradd usermod', option: /^-p / },
  { programs: 'aws', subcommand: 'put-parameter', option: /^--value[ =]/ },
  { programs: 'az', subcommand: 'secret', option: /^--value[ =]/ },
  { programs: 'kubectl oc', subcommand: 'secret', option: /^--from-literal[ =][\w.-]+=/ },
  { programs: 'security', subcommand: 'add-generic-password', option: /^-w / },
  // With -n, no file is named. -C takes a number.
  {
    programs: 'htpasswd',
    operand: /^(?=.*-\w*b)(?=.*-\w*n)(?:-\w+ (?:\d+ )?)+[^-\s]\S* $(?<!C \d+ )/,
  },
  {
    programs: 'htpasswd mosquitto_passwd',
    operand: /^(?=.*-\w*b)(?!(?:.* )?-\w*n)(?:-\w+ (?:\d+ )?)+(?!\d+ )[^-\s]\S* \S+ $/,
  },
  { programs: 'openssl', operand: /^passwd (?:-salt \S+ |-(?!salt |in )\w+ )*$/ },
  { programs: 'mkpasswd', operand: /^(?:-[mSR] \S+ |--\S+ )*$/ },
  { programs: 'wpa_passphrase', operand: /^\S+ $/ },
  { programs: 'rabbitmqctl', operand: /(?:add_user|change_password|authenticate_user) \S+ $/ },
  { programs: 'mysqladmin nmcli', operand: /(?:^| )(?:password|wifi-sec\.psk) $/ },
  { programs: 'redis-cli valkey-cli', operand: /(?:^| )auth (?:\S+ )?$/i },
  { programs: 'vault bao', operand: /^login (?:-\S+ )*$/ },
  { programs: 'ngrok grafana-cli', operand: /(?:authtoken|reset-admin-password) $/ },
  { programs: 'mc', operand: /^alias set \S+ \S+ \S+ $/ },
  { programs: 'net', operand: /^user \S+ $/ },
  { programs: 'dotnet', operand: /^user-secrets set \S+ $/ },
  { programs: 'pulumi', operand: /^config set --secret \S+ $/ },
];

const BY_PROGRAM = new Map<string, SecretOption[]>();
for (const row of OPTIONS) {
  for (const name of row.programs.split(' '))
    BY_PROGRAM.set(name, [...(BY_PROGRAM.get(name) ?? []), row]);
}

/** Other programs take `user:password` too. A short `-u` has many meanings, so a plain word stays. */
const ANY_PROGRAM = [
  /^--(?:(?:proxy-)?user|(?:basic-)?auth|creds)[ =]([\w.@-]+):(?!\d+(?: |$)|\1(?: |$)|\/\/)/,
  /^-u ?[\w.@-]+:(?=\S*[A-Za-z])(?=\S*[\dA-Z!@#%^&*])(?![/~]|\S*\.[a-z]{1,4}(?: |$))/,
];
/** It is no option, no redirection, and no setting that the rules for names will judge. */
const isOperand = (word: string) =>
  !/^(?:--?(?:\w{0,6}|[a-z-]+(?:=.*)?)$|\d?[<>]|\/[a-z]+$|[a-z]+=.)/.test(word) && !isStandIn(word);

/** For these, it is `user:group`. */
const CONTAINERS = ['docker', 'podman', 'nerdctl'];

/** A secret among a command's words: the word, and where in it the secret starts. */
export interface SecretArgument {
  index: number;
  offset: number;
}

export function findSecretArguments(words: readonly string[]): SecretArgument[] {
  const found: SecretArgument[] = [];
  const seen = new Set<string>();
  let rows: SecretOption[] = [];
  let sinceProgram = '';
  for (const [index, word] of words.entries()) {
    const before = sinceProgram;
    if (before.length < LONGEST_OPTION) sinceProgram += `${word.replace(/\s/g, '_')} `;
    if (rows.some(({ operand }) => operand?.test(before)) && isOperand(word)) {
      found.push({ index, offset: 0 });
      continue;
    }
    if (!word.startsWith('-')) {
      const program = word.slice(word.lastIndexOf('/') + 1);
      if (BY_PROGRAM.has(program)) sinceProgram = '';
      // What sshpass runs has a -p of its own.
      rows = BY_PROGRAM.get(program) ?? (program === 'ssh' ? [] : rows);
      seen.add(word);
      continue;
    }
    const options = rows.filter(({ subcommand }) => !subcommand || seen.has(subcommand));
    const pair = `${word} ${words[index + 1] ?? ''}`.slice(0, LONGEST_OPTION);
    const lead = [
      ...options.flatMap((row) => row.option ?? []),
      ...(CONTAINERS.some((name) => seen.has(name)) ? [] : ANY_PROGRAM),
    ]
      .map((option) => option.exec(pair)?.[0].length)
      .find((length) => length !== undefined);
    if (lead === undefined || lead === word.length) continue;
    const place =
      lead < word.length
        ? { index, offset: lead }
        : { index: index + 1, offset: lead - word.length - 1 };
    const secret = words[place.index]?.slice(place.offset) ?? '';
    if (!isStandIn(secret) && !(place.offset === 0 && /^-\w$|^--[a-z-]+(?:=|$)/.test(secret)))
      found.push(place);
  }
  return found;
}

const LONGEST_OPTION = 200;
export const COMMAND_START = new RegExp(
  String.raw`(?:\b|(?<=\\n))(?:${[...BY_PROGRAM.keys()].join('|')})(?=[ \t]|\\{0,15}["'],)| (?=-u |--(?:proxy-)?user[ =]|--(?:basic-)?auth[ =]|--creds[ =])`,
  'g',
);
/** Spaces, a continued line, or the comma between the items of an argv that is printed as a list. */
const GAP = /(?:\\{0,15}["'`],?)?(?:[ \t]|\\{1,2}(?:\r?\n|\\n)){1,200}|\\{0,15}["'],/y;
const ATTACHED_QUOTE = /(?:-[a-zA-Z]|--[a-z-]{1,20}=|[\w.@-]{1,80}:)(?=\\{0,15}["'][^\s,])/y;

/** The same secrets in a command line that stands in text. */
export function findOptionSecrets(text: string): Span[] {
  const spans: Span[] = [];
  COMMAND_START.lastIndex = 0;
  for (let match; (match = COMMAND_START.exec(text));) {
    const words = readWords(text, match.index + (match[0] === ' ' ? 1 : 0));
    const texts = words.map(({ start, end }) => text.slice(start, end));
    for (const { index, offset } of findSecretArguments(texts)) {
      const word = words[index];
      if (word === undefined) continue;
      const quote = /^\\{0,15}["']/.exec(texts[index]?.slice(offset) ?? '')?.[0].length ?? 0;
      const span = { start: word.start + offset + quote, end: word.end };
      if (!isStandIn(text.slice(span.start, span.end))) spans.push(span);
    }
    COMMAND_START.lastIndex = Math.max(COMMAND_START.lastIndex, words.at(-1)?.end ?? 0);
  }
  return spans;
}

const NEXT_COMMAND = /[|;&]/y;

function readWords(text: string, from: number): Span[] {
  const words: Span[] = [];
  for (let at = from; matchAt(NEXT_COMMAND, text, at) === null;) {
    const attached = matchAt(ATTACHED_QUOTE, text, at)?.[0].length ?? 0;
    const { start, end } = readValue(text, at + attached, Infinity);
    words.push({ start: attached > 0 ? at : start, end });
    const gap = matchAt(GAP, text, end);
    if (gap === null) break;
    at = end + gap[0].length;
  }
  return words;
}
