import { gather } from '../toolchains';
import type { SetupCategory } from './cause';

/** `%` stands for the missing thing, quoted or bare. */
const SUBJECT =
  /(?:['"`‘“]([^'"`’”]+)['"`’”]|(?<![^\s(])((?:\{hardwon:)?[^\s'"`‘“:,;()]+(?::[\w-]+)*))/.source;

/** How programs say that something is not there. The first row that fits wins. */
const PHRASES: [category: SetupCategory, ...phrases: string[]][] = [
  [
    'missing_script',
    'missing script: %',
    'task not found: %|(?:task|recipe|target) %(?: was)? not found|no task (?:named )?% found|does not contain recipes? %',
    'unknown (?:lifecycle phase|target|task) %',
    '^command % not found\\.?$|script not found %|couldn.t find a script named %',
  ],
  [
    'missing_command',
    'command not found: %',
    '%: command not found|^%: not found$',
    '% is not recognized as an internal',
    'exec: %: executable file not found|spawn(?:sync)? % ENOENT|failed to spawn: %',
  ],
  [
    'missing_module',
    '(?:cannot|could not|can.t) (?:find|resolve) (?:module|package|crate for) %',
    'module not found: .*?resolve %|failed to resolve import %',
    '^module % not found|^could not resolve (?=")%',
    'unable to locate package %',
  ],
  [
    'unknown_flag',
    '(?:unknown|unrecogni[sz]ed|invalid|illegal|unsupported|bad|no such) (?:command.line |cli |shorthand )?(?:option|flag|switch|predicate)s?:?(?: --(?= ))? %',
    '(?:unknown|unrecogni[sz]ed|unexpected) arguments?:? (?=.?-)%',
    'flag provided but not defined: %|unknown compiler option %|^(-[\\w-]+): invalid option',
  ],
  [
    'unknown_subcommand',
    '% is not a \\w+ command|^the command % does not exist',
    '(?:unknown|unrecogni[sz]ed|no such|invalid) (?:sub)?command:? (?!code )%',
    '(?:command|subcommand)\\S*: invalid choice: %|^\\w+ %: unknown command',
  ],
  [
    'missing_setting',
    '%: (?:unbound variable|parameter (?:null or )?not set)',
    'requested settings?(?: \\w+)?, but settings are not configured.*?variable %',
    'environment variable (?!is |was )%(?: is| was)? (?:not (?:set|defined|found)|missing|required|must be|undefined)',
    '%(?: environment variable| env var) (?:is |was )?(?:not (?:set|defined|found)|missing|required|must be)',
    '(?:missing|set the) (?:required )?(?:environment variable|env var)s?:? %',
    'environment variable not found: %',
  ],
  [
    'permission',
    '(?:permission denied|operation not permitted)(?::|, \\w+) %',
    '%: (?:permission denied|operation not permitted)',
    'permission denied',
  ],
  [
    'missing_path',
    'no such file or directory(?::|, \\w+| @ \\w+ -) %',
    '%(?: for reading)?: (?:cannot open: |\\[Errno 2\\] )?no such file',
    '(?:can.t cd to|file or directory not found:|pathspec(?= .* any files$)) %',
    '(?:file|directory|path) (?!was |is )%(?: does not exist| not found)|could not find (?=.\\w+\\.\\w+. in)%',
    '^(\\S+\\.\\w+) file not found|^no (?=.\\w+\\.\\w+. found)%',
    'no such file or directory|^file does not exist',
  ],
];

/** Variables are told from other words by their capitals, so these are matched by case. */
const SETTING =
  /\b([A-Z][A-Z\d_]{2,})['"`:]? (?:is not set|not set|must be set)|\b([A-Z][A-Z\d]*_[A-Z\d_]+)['"`:]? (?:is required|is missing)|(?:[Mm]issing|[Pp]lease set):? \$?([A-Z][A-Z\d]*_[A-Z\d_]+)\b/;

let rows: { category: SetupCategory; pattern: RegExp }[] | undefined;

export interface MissingThing {
  category: SetupCategory;
  subject: string | undefined;
}

/** What a message says is missing, if it is a set-up failure. */
export function missingThing(message: string): MissingThing | undefined {
  rows ??= PHRASES.flatMap(([category, ...phrases]) =>
    [...phrases, ...gather(({ missing }) => missing?.[category])].map((phrase) => ({
      category,
      pattern: new RegExp(phrase.replaceAll('%', SUBJECT), 'i'),
    })),
  );
  for (const { category, pattern } of rows) {
    const match = pattern.exec(message);
    if (match) return asTyped(category, match.slice(1).find(Boolean));
  }
  const setting = SETTING.exec(message)?.slice(1).find(Boolean);
  return setting ? { category: 'missing_setting', subject: setting } : undefined;
}

/** Gives the subject the form in which a command would hold it. */
function asTyped(category: SetupCategory, named: string | undefined): MissingThing {
  const subject = named?.replace(/(?<=\w)\.$/, '');
  if (subject === undefined) return { category, subject };
  if (category === 'unknown_flag') {
    const dashes = subject.startsWith('-') ? '' : subject.length === 1 ? '-' : '--';
    return { category, subject: dashes + subject.replace(/=.*/, '') };
  }
  const isPath = category === 'missing_module' && /^(?:\.{0,2}\/|\{hardwon:)/.test(subject);
  return { category: isPath ? 'missing_path' : category, subject };
}
