import { homedir } from 'node:os';
import { ValidationError } from '@hardwon/core-types';
import {
  ErrorPatternService,
  type Curator,
  type ErrorPattern,
  type PatternEdit,
} from '@hardwon/error-patterns';
import { scrubJson } from '@hardwon/loop';
import { command, repeated, type CommandFactory } from '../../../command';
import { oneLine } from '../../../output/layout';
import { LessonsOnDisk } from '../../../project/lessons-on-disk';
import type { Session } from '../../../session';
import { findPatterns } from './find';

const IDS = 'ids, or the start of each';

function worded(...about: Parameters<typeof command>) {
  return command(...about)
    .option('--fix <text>', 'what to do about it (repeatable)', repeated)
    .option('--trigger <trigger>', 'what to warn before, as "command:npm i" (repeatable)', repeated)
    .option(
      '--unless <mark>',
      'a flag or env:NAME that makes the trigger fine (repeatable)',
      repeated,
    )
    .option('--keyword <word>', 'a word that tasks are matched by (repeatable)', repeated);
}

type WordingFlags = ReturnType<ReturnType<typeof worded>['opts']>;

const FLAG_OF_FIELD: Record<string, string> = {
  preventive_checks: '--fix',
  triggers: '--trigger',
  keywords: '--keyword',
  unless: '--unless',
};

/** Checked in memory, so that wording that is refused leaves no store behind. */
async function readWording(
  session: Session,
  pattern: string | undefined,
  { fix: preventive_checks, trigger: triggers, keyword: keywords, unless }: WordingFlags,
): Promise<PatternEdit> {
  const wording = { pattern: pattern?.trim(), preventive_checks, triggers, keywords, unless };
  try {
    await new ErrorPatternService().add({ ...wording, pattern: wording.pattern ?? 'unchanged' });
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const flag = FLAG_OF_FIELD[error.field.replace(/\.\d+$/, '')];
    throw flag ? new ValidationError(flag, error.message.slice(error.field.length + 1)) : error;
  }
  const given = JSON.parse(JSON.stringify(wording)) as Record<string, string>;
  return (await scrubJson(given, { root: session.project.root, home: homedir() })) as PatternEdit;
}

async function curate(
  session: Session,
  done: string,
  change: (curator: Curator) => Promise<ErrorPattern[]>,
): Promise<void> {
  const loop = await session.loop('write');
  const { patterns, written } = await loop.curate(() => new LessonsOnDisk(session), change);
  const lines = patterns.map(({ id, pattern }) => `${done} ${id}: ${oneLine(pattern)}`);
  session.respond({
    data: { pattern: patterns[0], patterns, file: written },
    text: [...lines, ...(written ? [`Commit ${written} to share this.`] : [])].join('\n'),
  });
}

export const add: CommandFactory = (session) =>
  worded(
    'add',
    'Write a lesson of your own',
    'hardwon patterns add "npm breaks the lock file" --fix "Use pnpm" --trigger "command:npm install"',
  )
    .argument('<pattern>', 'what goes wrong')
    .action(async (pattern, flags) => {
      const wording = await readWording(session, pattern, flags);
      const lesson = {
        ...wording,
        pattern: wording.pattern ?? pattern,
        project: session.project.id,
      };
      await curate(session, 'Added', async (curator) => [await curator.add(lesson)]);
    });

export const edit: CommandFactory = (session) =>
  worded('edit', 'Reword a pattern', 'hardwon patterns edit 3fa2 --fix "Run ./bin/test"')
    .argument('<id>', 'an id, or the start of one')
    .option('--pattern <text>', 'what goes wrong')
    .action(async (prefix, flags) => {
      const wording = await readWording(session, flags.pattern, flags);
      if (Object.keys(wording).length === 0)
        throw new ValidationError(
          'edit',
          'needs --pattern, --fix, --trigger, --unless or --keyword',
        );
      await curateEach(session, 'Edited', [prefix], (curator, id) => curator.edit(id, wording));
    });

async function curateEach(
  session: Session,
  done: string,
  prefixes: string[],
  change: (curator: Curator, id: string) => Promise<ErrorPattern>,
): Promise<void> {
  const found = await findPatterns(session, prefixes);
  await curate(session, done, async (curator) => {
    const changed: ErrorPattern[] = [];
    for (const { id } of found) changed.push(await change(curator, id));
    return changed;
  });
}

const VERDICTS = [
  ['approve', 'Approved', 'Teach patterns whatever their evidence, and share them'],
  ['mute', 'Muted', 'Never show patterns, though they are still counted'],
  ['unmute', 'Unmuted', 'Show muted patterns again'],
  ['delete', 'Deleted', 'Forget patterns; one that fails again is learned again'],
] as const;

export const verdicts = VERDICTS.map(
  ([name, done, summary]): CommandFactory =>
    (session) =>
      command(name, summary, `hardwon patterns ${name} 3fa2`)
        .argument('<id...>', IDS)
        .action((ids) => curateEach(session, done, ids, (curator, id) => curator[name](id))),
);
