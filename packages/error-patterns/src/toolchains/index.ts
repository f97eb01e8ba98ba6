import { basename } from 'pathe';
import { TOOLCHAINS } from './all';
import { JOBS, type LineSort, type Toolchain, type Trait } from './toolchain';

/** A row of names, written as one string. */
export const words = (list = '') => new Set(list.split(' ').filter(Boolean));

/** One field of every toolchain. */
export const gather = <T>(field: (toolchain: Toolchain) => T | T[] | undefined): T[] =>
  TOOLCHAINS.flatMap((toolchain) => field(toolchain) ?? []);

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

export const WRAPPERS = tableOf(({ wrappers }) => wrappers);
export const ALIASES = tableOf(({ aliases }) => aliases);
export const DEFAULT_JOBS = tableOf(({ default_jobs }) => default_jobs);
export const LANGUAGES = tableOf(({ languages }) => languages);
export const IMPORTS = tableOf(({ imports }) => imports);
const OVERRIDES = namesIn(({ overrides }) => overrides);

/** Whether the program has the trait, by itself or with one of the subcommands. */
export function is(trait: Trait, program: string, subcommands: string[] = []): boolean {
  const names = programsWith(trait);
  return names.has(program) || subcommands.some((word) => names.has(`${program}:${word}`));
}

export const isLine = (sort: LineSort, line: string) => linesOf(sort).some((row) => row.test(line));

/** Whether a result opens as those do of calls that were denied or stopped. */
export const isRefusal = (output: string) =>
  isLine('refusal', output.slice(0, 400).replace(/^Error: /, ''));

/** Whether a flag or variable gets the command past a safeguard. */
export const overrides = (key: string, mark: string) =>
  OVERRIDES.has(mark) || OVERRIDES.has(`${key.split(' ')[0]}:${mark}`);

/** The jobs that the words of a name stand for, the likeliest first. */
export function jobsIn(name: string) {
  const parts = name.toLowerCase().split(/[^a-z\d+]+/);
  return JOBS.filter((job) => parts.some((part) => namesOfJob(job).has(part)));
}

/** `python` for `/usr/bin/python3.12`: the name under which toolchains list a program. */
export function familyOf(executable: string): string {
  const name = basename(executable).replace(/\.exe$/, '');
  const bare = name.replace(/-?\d[\d.]*$/, '');
  return is('versioned', bare) ? bare : name;
}
