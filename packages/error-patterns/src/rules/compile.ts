import picomatch from 'picomatch/posix';
import { normalizeTrigger } from '../calls/triggers';
import type { LessonEntry } from '../model/inputs';
import { parseCommand } from '../shell';
import { normalize } from '../shell/normalize';
import { isRule, type EditTrigger, type Rule, type Trigger } from './rule';

/** The rules among a file's lessons, which must have been checked. */
export function compileRules(lessons: LessonEntry[]): Rule[] {
  return lessons.filter((lesson) => isRule(lesson) && !lesson.muted).map(compileRule);
}

export function compileRule(lesson: LessonEntry): Rule {
  const { id, pattern = '', preventive_checks = [], enforce, adds, kind = 'note' } = lesson;
  const { triggers = [], requires = [], branches = [], unless = [] } = lesson;
  return {
    id,
    pattern,
    preventive_checks,
    enforce,
    triggers: triggers.map((text) => compileTrigger(text, unless, kind !== 'note')),
    adds,
    ...(requires.length > 0 && { requires: requires.map((text) => compileTrigger(text)) }),
    ...(branches.length > 0 && { branches: branches.map(branchExpression).join('|') }),
  };
}

export function splitTrigger(text: string): [sort: string, rest: string] {
  const colon = text.indexOf(':');
  return [text.slice(0, colon), text.slice(colon + 1).trim()];
}

function compileTrigger(text: string, unless: string[] = [], learned = false): Trigger {
  const [sort, rest] = splitTrigger(text);
  if (sort === 'edit') return compileGlob(text, rest);
  const [parsed] = sort === 'command' ? parseCommand(rest) : [];
  if (!parsed) return { sort: 'other', text: normalizeTrigger(text), unless };

  const { executable, args, wrappers, env } = parsed;
  const command = normalize(executable, args);
  const respell = (mark: string) =>
    mark.startsWith('-')
      ? normalize(command.name[0] ?? '', [...command.name.slice(1), mark]).flags
      : mark;
  return {
    sort: 'command',
    text,
    ...command,
    wrappers,
    env,
    unless: unless.flatMap(respell),
    ...(learned && { executable }),
  };
}

function compileGlob(text: string, typed: string): EditTrigger {
  const glob = typed.replace(/^\.\/|^\/(?=\/)|\/$/g, '');
  // `*.lock` is a kind of file, wherever it lies. `CHANGELOG.md` is one file.
  const whole = glob.includes('*') && !glob.includes('/') ? `**/${glob}` : glob;
  // A folder stands for all that is in it.
  const globs = /\*[^/]*$/.test(whole) ? [whole] : [whole, `${whole}/**`];
  const paths = globs.map((one) => picomatch.makeRe(one, { dot: true }).source).join('|');
  return { sort: 'edit', text, paths, base: picomatch.scan(whole).base };
}

/** As in git's own patterns, `*` matches a slash too. */
const branchExpression = (glob: string) => picomatch.makeRe(glob, { bash: true, dot: true }).source;
