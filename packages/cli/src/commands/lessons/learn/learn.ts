import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { ValidationError } from '@hardwon/core-types';
import { findHistory, readTranscripts } from '@hardwon/agents';
import { openSqliteFile } from '@hardwon/store';
import type { TranscriptSource } from '@hardwon/loop';
import { command, type CommandFactory } from '../../../command';
import type { Session } from '../../../session';
import { progressBar } from './progress-bar';
import { readInstructions, projectMarks } from './project-files';
import { describeLearning, suggestNext } from './report';

export const learn: CommandFactory = (session) =>
  command(
    'learn',
    "Learn from agents' transcripts, and report the lessons",
    'hardwon learn',
    'hardwon learn --dry-run ~/runs/nightly',
  )
    .argument('[path...]', "files or folders (default: your agents' history of this project)")
    .option('--dry-run', 'report, and store nothing')
    .option('--relearn', 'derive the lessons afresh from the stored plans, and any paths given')
    .option('--all', 'print every lesson and every bad line, not just the first')
    .action((paths, flags) => learnFrom(session, paths, flags));

async function learnFrom(
  session: Session,
  given: string[],
  flags: { dryRun?: boolean; all?: boolean; relearn?: boolean },
): Promise<void> {
  const { relearn = false } = flags;
  const [first] = given;
  if (first !== undefined && !given.some((path) => existsSync(path)))
    throw new ValidationError(JSON.stringify(first), 'does not exist');

  const marks = projectMarks(session.project);
  const { paths, searched, roots } =
    given.length > 0 || relearn
      ? { paths: given, searched: [], roots: marks.roots }
      : await findHistory({ ...marks, home: homedir(), env: process.env });

  // An import keeps little and discards much. With memory to spare, V8 lets the heap quadruple
  // between collections; this takes a third off the peak, at no cost in time.
  setFlagsFromString('--heap-growing-percent=40');

  const dry_run = flags.dryRun === true || session.disabled;
  const is_idle = paths.length === 0 && !relearn;
  const loop = await session.loop(dry_run || is_idle ? 'read' : 'write');
  const bar = progressBar(process.stderr);
  const databases = {
    project: { ...marks, roots },
    open: (path: string) => openSqliteFile(path, 'read'),
  };
  const events: TranscriptSource = (isRead) =>
    readTranscripts(paths, { onProgress: bar.update, databases, isRead });
  const instructions = readInstructions(session.project);
  const learning = await loop
    .learn(events, { dry_run, relearn, roots, instructions })
    .finally(bar.clear);

  // A database is found even if it holds only other projects' sessions.
  const is_empty = given.length + learning.transcripts + learning.problems.length === 0 && !relearn;
  const nothingFound = `Found no agent's history of this project in ${searched.join(', ')}.`;
  const disabled = { rule_name: 'disabled', message: 'HARDWON_DISABLE is set: nothing is stored.' };
  session.respond({
    data: { ...learning, dry_run },
    text: is_empty ? nothingFound : describeLearning(learning, { all: flags.all, dry_run, given }),
    hints: suggestNext(learning, dry_run),
    warnings: session.disabled ? [disabled] : [],
  });
}
