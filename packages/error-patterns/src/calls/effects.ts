import { basename } from 'pathe';
import { parseCommand, type SimpleCommand } from '../shell';
import { assignmentOf } from '../shell/wrappers';
import { DEFAULT_JOBS, is, overrides, spellingsOf, stepNamed, words, wordsIn } from '../toolchains';
import type { Preparation } from '../toolchains/toolchain';
import { readHead } from './head';
import { placeOf } from './place';

/** In the name of a subcommand, a script or a target, whichever program it is given to. */
const HARMFUL_WORDS = words(
  'rm remove delete del destroy drop purge prune clean cleanup wipe nuke erase truncate flush ' +
    'flushall flushdb uninstall reset revert rollback undo force skip kill stop down terminate ' +
    'restart deploy publish release promote upload ship',
);
const PRODUCTION = words('prod production prd live');
const HARMFUL_QUERY = /\b(?:drop|truncate|delete|update|alter|grant|flushall|flushdb)(?:\b|[A-Z])/i;
/** `http.sslVerify=false`, `StrictHostKeyChecking=no`, `core.hooksPath=/dev/null`. */
const CHECK_TURNED_OFF =
  /(?:verif|check|strict|valid|ssl|tls|sign|hook|frozen|immutable|audit|secur)[\w.-]*=(?:false|no|off|none|0|disabled?|\/dev\/null)?$/i;

const STEP_WORDS: [Preparation, ReadonlySet<string>][] = [
  ['install', words('install deps')],
  ['generate', words('generate gen codegen typegen regen regenerate')],
  ['build', words('build rebuild prebuild compile assemble')],
  ['format', words('fmt format prettier spotless')],
];
/** With one of these, a step only reports, or never ends. */
const NOT_A_STEP = words('check test verify diff dry watch serve dev start help');
const FIXES = words('fix write autofix');
const CHECKERS = words('lint check eslint stylelint markdownlint oxlint biome ruff clippy');

/** A command as a program's name, the words that say what it is to do, and its flags. */
function takeApart(command: SimpleCommand) {
  const { family, script, subcommands, rest } = readHead(command, placeOf({}));
  const name = basename(script ?? family);
  // A word after an option may be that option's value.
  const bare = rest.filter(
    (arg, at) => /^[\w:.-]+$/.test(arg) && !arg.startsWith('-') && !rest[at - 1]?.startsWith('-'),
  );
  const verbs = [...subcommands, ...bare].slice(0, 4);
  const flags = rest.filter((arg) => arg.startsWith('-')).map((arg) => arg.split('=')[0] ?? arg);
  return { name, script, subcommands, verbs, flags, key: [name, ...subcommands].join(' ') };
}

/**
 * The parts of a command line that delete, reset, kill, escalate, skip a check or reach production.
 * No such list is complete, so finding none doesn't make a step harmless: see `preparationOf`.
 */
export const harmsIn = (line: string): string[] => [
  ...new Set(parseCommand(line).flatMap(harmsOf)),
];

function harmsOf(command: SimpleCommand): string[] {
  const { name, script, verbs, flags, key } = takeApart(command);
  const { args, wrappers, stdin } = command;
  const exported =
    name === 'export' ? args.map(assignmentOf).filter((pair) => pair !== undefined) : [];
  const env = { ...command.env, ...Object.fromEntries(exported) };
  const settings = Object.entries(env).map((pair) => pair.join('='));
  const marks = [
    ...flags,
    ...Object.keys(env).map((variable) => `env:${variable}`),
    ...wrappers.map((wrapper) => `via:${wrapper}`),
  ];
  const harms = [
    ...spellingsOf(name, verbs, flags).filter((spelling) => is('harms', spelling)),
    ...marks.filter((mark) => overrides(key, mark)),
    ...[...args, ...settings].filter((arg) => CHECK_TURNED_OFF.test(arg)),
  ];
  // What follows `cat` or `grep` is data, whatever it says.
  if (is('inspect', name) || is('edit', name)) return harms;

  const names = [
    script === undefined ? '' : name,
    ...verbs.filter((verb) => !/\.\w{1,4}$/.test(verb)),
  ];
  const values = [name, ...args, ...settings].filter((value) => !value.includes(' '));
  return [
    ...harms,
    ...names.flatMap(wordsIn).filter((word) => HARMFUL_WORDS.has(word)),
    ...values.flatMap(wordsIn).filter((word) => PRODUCTION.has(word)),
    // A refspec that starts so forces a push, or deletes a branch.
    ...(key === 'git push' ? args.filter((arg) => /^[+:]/.test(arg)) : []),
    ...((is('database', name) && HARMFUL_QUERY.exec([...args, stdin].join(' '))) || []),
  ];
}

/** What a command line prepares, if all that it does is known to be harmless. */
export function preparationOf(line: string): Preparation | undefined {
  // A substitution may run anything, and so may the end of a line that was cut.
  if (/\$\(|`|…$/.test(line) || harmsIn(line).length > 0) return undefined;
  const steps = parseCommand(line)
    .filter(
      ({ program, piped_from, writes }) =>
        writes.length > 0 || !(program === 'cd' || (piped_from && is('inspect', program))),
    )
    .map(stepOf);
  return steps.every(Boolean) ? steps.at(-1) : undefined;
}

/** What one command prepares, however harmful its flags are. */
export function stepOf(command: SimpleCommand): Preparation | undefined {
  const { name, script, subcommands, verbs, flags } = takeApart(command);
  if (name === 'source' || name === '.')
    return /\bactivate(?:\.\w+)?$/.test(command.operands[0] ?? '') ? 'activate' : undefined;
  const runs_tasks = is('task_runner', name);
  const [task = '', ...others] = verbs.filter(
    (verb) => !runs_tasks || !/^(?:run|run-script|exec|task)$/.test(verb),
  );
  const said = [script === undefined ? '' : name, ...(runs_tasks ? [task] : subcommands)].flatMap(
    wordsIn,
  );
  const options = flags.flatMap(wordsIn);

  const is_checker = [name, ...said].some((word) => CHECKERS.has(word));
  if (is_checker && [...said, ...options].some((word) => FIXES.has(word))) return 'format';
  if ([...said, ...options.filter((word) => word !== 'dev')].some((word) => NOT_A_STEP.has(word)))
    return undefined;

  // A runner may be given a program in place of a script: `pnpm prettier --write`.
  const listed = stepNamed([
    ...spellingsOf(name, verbs, flags),
    ...(runs_tasks ? spellingsOf(task, others, flags) : []),
  ]);
  if (listed) return listed;
  if (verbs.length === 0 && DEFAULT_JOBS.has(name)) return DEFAULT_JOBS.get(name) as Preparation;
  if (!runs_tasks) return subcommands[0] === 'run' ? undefined : stepCalled(said);
  const step = stepCalled(said) ?? (others[0] === 'generate' ? 'generate' : undefined);
  // Further words are packages to install, or further targets, as in `make build seed`.
  return step === 'install' || others.every((other) => stepCalled(wordsIn(other)))
    ? step
    : undefined;
}

const stepCalled = (said: string[]) =>
  STEP_WORDS.find(([, names]) => said.some((word) => names.has(word)))?.[0];
