/** Secrets that only the command gives away: nothing marks what `printenv DB_PASSWORD` prints. */
import { isLocation, wordSet } from '../looks';
import { findAll, REDACTED, type Span } from '../span';
import { NOT_SECRETS } from './literal';
import { describesSecret, secrecyOfArgument } from './name';

/** Commands whose job is to print a secret. A space stands for any options or words between two. */
const MANAGERS = [
  'aws ssm get-parameter\\S* --with-decryption',
  'aws (?:get-secret-value|batch-get-secret-value|get-login-password|get-authorization-token|decrypt)',
  'gcloud (?:secrets versions access|print-(?:access|identity)-token)',
  'az (?:secret (?:show|download)|get-access-token|credential (?:show|reset)|keys list)',
  '(?:vault|bao) (?:read|kv get|print token|token create)',
  '(?:kubectl|oc) (?:get secrets?(?:/\\S+)? (?:-o ?=?|--output[ =]|--template)(?!name|wide)\\S*|create token)',
  'op (?:read|item get|inject)',
  '(?:bw|bws|keyring|rbw) get',
  'chamber (?:read|export|env)',
  'rails credentials:(?:show|fetch)',
  '(?:pass|gopass|lpass|keepassxc-cli) show',
  '(?<=^)(?:pass|gopass) [\\w.@-]+/\\S+',
  '(?:doppler|infisical) (?:secrets(?! set| delete)|export)',
  '(?:sops|gpg|age) (?:-d|--decrypt|decrypt)',
  'ansible-vault view',
  'security find-(?:generic|internet)-password',
  'secret-tool lookup',
  '(?:gh|glab|fly|flyctl|heroku) auth(?::| )token',
];
const MANAGER = new RegExp(
  `(?<![\\w.-])(?:${MANAGERS.join('|').replace(/ (?![?=]|set|delete)/g, '(?: \\S+){0,8}? ')})(?![\\w-])`,
);

/** Commands that print one value, whose name says whether it is a secret. */
const LOOKUPS = [
  /\b(?:printenv|getenv)((?: \w+)+)/g,
  /^(?:node|bun|deno|python3?|ruby|php) .*(?:-p|print|puts|echo|log).*?(?:env|environ|ENV)(?:\.get)?[.[(]["'\\]*(\w+)["'\\\])]*$/g,
  /(?:config(?:ure)?[ :](?:--)?get|terraform output(?: -\w+)*|^git config(?: --\w+)*) (\S+)(?: -.*)?$/g,
  /\b(?:jq|yq)(?: -\w+)* ["']?[\w.[\]]*\.(\w+)["']?(?: |$)/g,
  /\bgrep(?: -\w+)* ["']?\^?(\w+)=?["']?[^|]*\| ?(?:cut|awk|sed)\b/g,
  /^(?:\$env:|echo %)(\w+)%?$/g,
  /\bcat "?\$\{?(\w+)_FILE\b/g,
  /\bcat (?:\S*\/)?\.?([\w-]+?)(?:(?<=word|secret)s)?(?:\.txt)?(?: |$)/g,
];
const SECRETS_FOLDER = /\bcat \S*\/run\/secrets\/\S/;
/** `echo "key: $API_KEY"`, with the text before the variable. `${KEY:+set}` and `${#KEY}` print no value. */
const ECHO =
  /(?:^|-l?c ["']|exec .{0,100}|ssh .{0,100})(?:echo|printf|Write-(?:Host|Output))(?: -\w+)* (.*)/;
const VARIABLE = /\$(?:env:)?(?:(\w+)|\{(\w+)(?::?-[^}]*)?\})/g;

/** What a substitution prints goes to the command around it. Quoted words are no command, unless a script. */
const NOT_PRINTING =
  /\$\([^)]*\)?|`[^`]*`|((?:-l?[cep]|ssh \S+) (?:"[^"]*"|'[^']*')|"[^" ]*"|'[^' ]*')|"[^"]*"|'[^']*'/g;

/** Programs that pass on what they read. After any other, the secret was consumed and not printed. */
const FILTERS = wordSet('base64 jq yq head tail cut tr cat grep sed awk tee xargs sort');
const SILENT = /^(?:cd|export|source|\.|set|unset|\w+=\S*$|true|#.*)(?: |$)/;
const CLUE =
  /echo|print|cat |get|read|show|secret|token|pass|[jy]q|grep|conf|output|crypt|-d|view|list|inject|export|env|Write-/i;
/** Longer command lines are scripts, and their output is too mixed to tell anything of. */
const LONGEST_COMMAND = 2000;

const isSecretName = (name = '') =>
  /^(?:certain|likely)$/.test(secrecyOfArgument(name) ?? '') && !/^(?:OLD)?PWD$|auth$/i.test(name);

/** The text that the pipeline prints before a secret, or undefined if it prints none. */
function labelOf(pipeline: string): string | undefined {
  const stages = pipeline.replace(/"[^"]*"|'[^']*'/g, '""').split('|');
  const last = stages.at(-1)?.trim() ?? '';
  const isConsumed = stages.length > 1 && !FILTERS.has(last.split(' ', 1).join(''));
  if (isConsumed || /(?<![2>])>(?!&)/.test(last)) return undefined;

  const echoed = ECHO.exec(pipeline)?.[1];
  const [variable] = findAll(VARIABLE, echoed ?? '', (match) =>
    isSecretName(match[1] ?? match[2]) ? [match] : [],
  );
  if (variable) return echoed?.slice(0, variable.index).replace(/["']|[%$].*/g, '');
  if (echoed !== undefined && !/\$\(|^%/.test(echoed)) return undefined;
  const own = echoed === undefined ? pipeline.replace(NOT_PRINTING, '$1') : pipeline;
  const names = LOOKUPS.flatMap((lookup) =>
    findAll(lookup, own, ([, list = '']) => list.split(' ')),
  );
  return MANAGER.test(own) || SECRETS_FOLDER.test(own) || names.some(isSecretName) ? '' : undefined;
}

const PIPELINE = /(?:"(?:[^"\\]|\\.)*"|'[^']*'|\$\([^)]*\)|[<>]&|\|(?!\|)(?<!\|\|)|[^;&|\n])+/g;
/** A line's indentation and key, and its value. */
const ENTRY =
  /^(?=.{4})(?<lead>[ \t]*(?:"(?<quoted>[\w./-]{1,80})": ?|(?<bare>[\w.-]{1,80})(?::(?: |$)| {3,}|(?<=[A-Z])=(?=[^=\n])))?"?)(?<value>.*)/gm;
const COMPLAINT =
  /^(?:error|fatal|warning|usage|exit code|an error|traceback)\b|\b(?:not (?:found|set|logged|signed)|no such|denied|unable to|could not|failed|error:|no value)/i;

/** The parts of a command's output that are secrets because of what the command is. */
export function findPrintedSecrets(command: string, output: string): Span[] {
  if (command.length > LONGEST_COMMAND || !CLUE.test(command)) return [];
  const labels = findAll(PIPELINE, command.replaceAll('\\\n', ' '), ([pipeline]) => {
    const plain = pipeline.trim().replace(/\s+/g, ' ');
    return plain === '' || SILENT.test(plain) ? [] : [labelOf(plain)];
  });
  if (labels.every((label) => label === undefined)) return [];
  // Among other programs' output, a secret is told by its place, or as a word alone on its line.
  const isAll = labels.every((label) => label === '');
  const end_of_text = output.trimEnd().length;

  return [...output.matchAll(ENTRY)].flatMap(({ 0: line, index, groups = {} }) => {
    const label = labels.find((text) => text && line.startsWith(text));
    const lead = label ?? groups.lead ?? '';
    const value = line.slice(lead.length).trimEnd().replace(/",?$/, '');
    const key = groups.quoted ?? groups.bare;
    const isPrinted =
      label !== undefined ||
      (isAll && !describesSecret(key ?? '')) ||
      (key === undefined && labels[0] === '' && index === 0) ||
      (key === undefined && labels.at(-1) === '' && index + line.length >= end_of_text) ||
      (labels.includes('') && /^\S{6,}\s*$/.test(line) && !isLocation(line));
    const isValue = /[\p{L}\d]/u.test(value) && value !== REDACTED && !NOT_SECRETS.has(value);
    const start = index + lead.length;
    return isPrinted && isValue && !COMPLAINT.test(line)
      ? { start, end: start + value.length }
      : [];
  });
}
