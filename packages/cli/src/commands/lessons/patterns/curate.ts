import { Option } from '@commander-js/extra-typings';
import { ValidationError } from '@hardwon/core-types';
import { checkLesson, type ErrorPattern } from '@hardwon/error-patterns';
import type { LessonChange } from '@hardwon/loop';
import { command, repeated, type CommandFactory } from '../../../command';
import { oneLine } from '../../../output/layout';
import { compileRulesFiles } from '../../../rules/compile-rules';
import type { Session } from '../../../session';
import { findPatterns, isPersonal, personalLoop } from './find';

const IDS = 'ids, or the start of each';

function worded(...about: Parameters<typeof command>) {
  const enforce = new Option('--enforce <answer>', 'make it a rule that answers every such call');
  return command(...about)
    .option('--fix <text>', 'what to do about it (repeatable)', repeated)
    .option('--trigger <trigger>', 'as "command:npm i" or "edit:dist/**" (repeatable)', repeated)
    .option('--unless <mark>', 'a flag or env:NAME that makes it fine (repeatable)', repeated)
    .option('--keyword <word>', 'a word that tasks are matched by (repeatable)', repeated)
    .addOption(enforce.choices(['deny', 'ask'] as const))
    .option('--adds <expression>', 'only an edit that adds text that matches')
    .option('--requires <trigger>', 'a command or edit that must come first (repeatable)', repeated)
    .option('--branch, --branches <glob>', 'only on these branches (repeatable)', repeated)
    .option('--stops <example>', 'a call that the rule must stop (repeatable)', repeated)
    .option('--spares <example>', 'a call that it must let through (repeatable)', repeated);
}

type WordingFlags = ReturnType<ReturnType<typeof worded>['opts']>;

const FLAG_OF_FIELD: Record<string, string> = {
  preventive_checks: '--fix',
  triggers: '--trigger',
  keywords: '--keyword',
  unless: '--unless',
  enforce: '--enforce',
  adds: '--adds',
  requires: '--requires',
  branches: '--branch',
};

function readWording(pattern: string | undefined, flags: WordingFlags) {
  const { fix: preventive_checks, trigger: triggers, keyword: keywords, stops, spares } = flags;
  const { unless, enforce, adds, requires, branches } = flags;
  const examples = (stops ?? spares) && { stops, spares };
  const rule = { enforce, adds, requires, branches, examples };
  return { pattern: pattern?.trim(), preventive_checks, triggers, keywords, unless, ...rule };
}

/** A refusal names the flag that was typed, and not its field in the file. */
function withFlagName(error: unknown): never {
  if (!(error instanceof ValidationError)) throw error;
  const flag = FLAG_OF_FIELD[error.field.replace(/\.\d+$/, '')];
  throw flag ? new ValidationError(flag, error.message.slice(error.field.length + 1)) : error;
}

/** Writes changes to the project's lessons file, and to the user's own. */
export async function writeChanges(session: Session, ours: LessonChange[], own: LessonChange[]) {
  const shared = ours.length > 0 ? await (await session.loop('write')).curate(ours) : undefined;
  const personal = own.length > 0 ? await (await personalLoop()).curate(own) : undefined;
  // These are now the last good rules, whatever becomes of the file before the next hook.
  await compileRulesFiles(session.project);
  return { shared, personal };
}

async function curate(session: Session, done: string, ours: LessonChange[], own: LessonChange[]) {
  const { shared, personal } = await writeChanges(session, ours, own);
  const patterns = [...(shared?.patterns ?? []), ...(personal?.patterns ?? [])];
  const lines = [
    ...patterns.map(({ id, pattern }) => `${done} ${id}: ${oneLine(pattern)}`),
    shared?.written && `Commit ${shared.written} to share this.`,
    personal?.written && `${personal.written} holds in all your projects.`,
  ];
  session.respond({
    data: { pattern: patterns[0], patterns, file: shared?.written ?? personal?.written ?? null },
    text: lines.filter(Boolean).join('\n'),
  });
}

export const add: CommandFactory = (session) =>
  worded(
    'add',
    'Write a lesson or a rule of your own',
    'hardwon patterns add "npm breaks the lock file" --fix "Use pnpm" --trigger "command:npm install"',
    'hardwon patterns add "Never force-push" --trigger "command:git push --force" --enforce deny',
  )
    .argument('<pattern>', 'what goes wrong, or the rule')
    .option('--personal', 'keep it for yourself, in every project')
    .action(async (pattern, flags) => {
      const lesson = { ...readWording(pattern, flags), pattern: pattern.trim() };
      const changes: LessonChange[] = [{ action: 'add', ...lesson }];
      try {
        // Checked first, so that wording that is refused leaves no store behind.
        checkLesson(lesson, lesson.triggers);
        await (flags.personal
          ? curate(session, 'Added', [], changes)
          : curate(session, 'Added', changes, []));
      } catch (error) {
        withFlagName(error);
      }
    });

export const edit: CommandFactory = (session) =>
  worded(
    'edit',
    'Reword a pattern, or make it a rule',
    'hardwon patterns edit 3fa2 --fix "Run ./bin/test"',
    'hardwon patterns edit 3fa2 --enforce deny',
  )
    .argument('<id>', 'an id, or the start of one')
    .option('--pattern <text>', 'what goes wrong, or the rule')
    .action(async (prefix, flags) => {
      const wording = readWording(flags.pattern, flags);
      if (Object.values(wording).every((value) => value === undefined))
        throw new ValidationError(
          'edit',
          'needs --pattern, --fix, --trigger, --enforce or another field to change',
        );
      await curateEach(session, 'Edited', [prefix], (id) => ({
        action: 'edit',
        id,
        ...wording,
      })).catch(withFlagName);
    });

async function curateEach(
  session: Session,
  done: string,
  prefixes: string[],
  change: (id: string) => LessonChange,
): Promise<void> {
  const found = await findPatterns(session, prefixes);
  const changes = (patterns: ErrorPattern[]) => patterns.map(({ id }) => change(id));
  const ours = found.filter((pattern) => !isPersonal(pattern));
  await curate(session, done, changes(ours), changes(found.filter(isPersonal)));
}

const VERDICTS = [
  ['approve', 'Approved', 'Teach patterns whatever their evidence, and share them'],
  ['mute', 'Muted', 'Never show patterns, though they are still counted'],
  ['unmute', 'Unmuted', 'Show muted patterns again'],
  ['delete', 'Deleted', 'Forget patterns; one that fails again is learned again'],
] as const;

export const verdicts = VERDICTS.map(
  ([action, done, summary]): CommandFactory =>
    (session) =>
      command(action, summary, `hardwon patterns ${action} 3fa2`)
        .argument('<id...>', IDS)
        .action((ids) => curateEach(session, done, ids, (id) => ({ action, id }))),
);
