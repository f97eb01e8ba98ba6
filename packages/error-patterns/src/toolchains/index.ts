import { basename } from 'pathe';
import * as toolchains from './all';
import { JOBS, type LineSort, type Preparation, type Toolchain, type Trait } from './toolchain';

const rows = new Map<string, ReadonlySet<string>>();

/** A row of names, written as one string. Rows are few and asked for often, so each is split once. */
export function words(list = ''): ReadonlySet<string> {
  if (!rows.has(list)) rows.set(list, new Set(list.split(' ').filter(Boolean)));
  return rows.get(list) as ReadonlySet<string>;
}

/** One field of every toolchain. */
export const gather = <T>(field: (toolchain: Toolchain) => T | T[] | undefined): T[] =>
  Object.values(toolchains).flatMap((toolchain) => field(toolchain) ?? []);

const namesIn = (field: (toolchain: Toolchain) => string | undefined) =>
  words(gather(field).join(' '));
const tableOf = <T>(field: (toolchain: Toolchain) => Record<string, T> | undefined) =>
  new Map(gather((toolchain) => Object.entries(field(toolchain) ?? {})));

/** Builds each answer when it is first asked for: a hook needs few of them. */
function lazily<K, V>(build: (key: K) => V): (key: K) => V {
  const built = new Map<K, V>();
  return (key) => built.get(key) ?? (built.set(key, build(key)).get(key) as V);
}

const programsWith = lazily((trait: Trait) => namesIn(({ programs }) => programs?.[trait]));
const namesOfJob = lazily((job: (typeof JOBS)[number]) => namesIn(({ jobs }) => jobs?.[job]));
export const linesOf = lazily((sort: LineSort) => gather(({ lines }) => lines?.[sort]));

export const SYNTAX = tableOf(({ syntax }) => syntax);
export const WRAPPERS = tableOf(({ wrappers }) => wrappers);
export const DEFAULT_JOBS = tableOf(({ default_jobs }) => default_jobs);
export const LANGUAGES = tableOf(({ languages }) => languages);
export const IMPORTS = tableOf(({ imports }) => imports);
const OVERRIDES = namesIn(({ overrides }) => overrides);
const STEPS = gather(({ steps = {} }) => Object.entries(steps));

/** Whether the program has the trait, by itself or with one of the subcommands. */
export function is(trait: Trait, program: string, subcommands: string[] = []): boolean {
  const names = programsWith(trait);
  return names.has(program) || subcommands.some((word) => names.has(`${program}:${word}`));
}

export const isLine = (sort: LineSort, line: string) => linesOf(sort).some((row) => row.test(line));

/** Whether a result opens as those do of calls that were denied or stopped. */
export const isRefusal = (output: string) =>
  isLine('refusal', output.slice(0, 400).replace(/^Error: /, ''));

/** The words of a name such as `db:resetAll` or `--skip-tests`, in lower case. */
export const wordsIn = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z\d+]+/g) ?? [];

/** The names under which a toolchain may list a command: `git`, `git:commit`, `git:commit:-n`. */
export function spellingsOf(program: string, verbs: string[], flags: string[] = []): string[] {
  const heads = [program, ...verbs].map((_, at, all) => all.slice(0, at + 1).join(':'));
  const options = flags.flatMap((flag) =>
    /^-[A-Za-z]{2,5}$/.test(flag)
      ? [flag, ...Array.from(flag.slice(1), (letter) => `-${letter}`)]
      : flag,
  );
  return [...heads, ...heads.flatMap((head) => options.map((option) => `${head}:${option}`))];
}

/** What the command with these spellings prepares, if a toolchain lists it. */
export const stepNamed = (spellings: string[]) =>
  STEPS.find(([, names]) => spellings.some((one) => words(names).has(one)))?.[0] as
    Preparation | undefined;

/** A flag or variable with one of these in its name forces, skips or allows something. */
const OVERRIDING =
  /\b(?:force|skip|allow|ignore|bypass|override|overwrite|disable|insecure|unsafe|unverified|dangerous(?:ly)?|trust|yes|accept|approve|admin|hard|delete|prune|purge|reset|clean|discard|drop|destroy|(?:no|without) (?:verif|check|valid|hook|lint|test|type|strict|ssl|tls|sandbox|sign|gpg|auth|confirm|frozen|immutable|lock|deps|err|fail|cov|audit|security)\w*|noverify|noconfirm)\b/;

/** Whether a flag, a variable (`env:NAME`) or a wrapper (`via:sudo`) gets a command past a safeguard. */
export function overrides(key: string, mark: string): boolean {
  const [program = '', ...verbs] = key.split(' ');
  // To a program that only looks, `--ignore-case` is no safeguard.
  if (
    /^(?:-|env:)/.test(mark) &&
    !is('inspect', program) &&
    OVERRIDING.test(wordsIn(mark.replace(/^-D/, '')).join(' '))
  )
    return true;
  return [mark, ...spellingsOf(basename(program), verbs, [mark])].some((one) => OVERRIDES.has(one));
}

/** The jobs that the words of a name stand for, the likeliest first. */
export function jobsIn(name: string) {
  const parts = wordsIn(name);
  return JOBS.filter((job) => parts.some((part) => namesOfJob(job).has(part)));
}

/** `python` for `/usr/bin/python3.12`: the name under which toolchains list a program. */
export function familyOf(executable: string): string {
  const name = basename(executable).replace(/\.exe$/, '');
  const bare = name.replace(/-?\d[\d.]*$/, '');
  return is('versioned', bare) ? bare : name;
}
