import { ValidationError, type TranscriptEvent } from '@hardwon/core-types';
import { DecisionService } from '@hardwon/decision-hooks';
import type { ErrorPattern, Report, ReportRow } from '@hardwon/error-patterns';
import { relearn } from '../replay/relearn';
import type { LoopStore, Services } from '../services';
import { DryImporter } from './dry-importer';
import type { Importer } from './importer';
import { findMentions, type Instructions, type Mention } from './mentions';
import { ReadFiles, type TranscriptSource } from './read-files';
import { Runs } from './runs';
import { separateRuns } from './separate-runs';
import { skipErased } from './skip-erased';
import { refusal, StoreImporter } from './store-importer';
import { Tally } from './tally';

export interface LearnOptions {
  /** Stores nothing. The lessons are those that these transcripts teach by themselves. */
  dry_run?: boolean;
  /** After the import, derives the lessons afresh from all the stored plans. */
  relearn?: boolean;
  /** The project's root and its worktrees on this machine. The default is the loop's root. */
  roots?: string[];
  /** Searched for commands and paths that are known to fail. */
  instructions?: Instructions[];
}

/** What an import added, and all that the project now knows. Its text has placeholders. */
export interface Learning extends Omit<Tally, 'addAction' | 'addProblem'>, Omit<Report, 'rows'> {
  /** Costliest first. */
  lessons: ReportRow[];
  /** Failures that were fixed in one plan, and become lessons if they recur. Costliest first. */
  seen_once: ErrorPattern[];
  mentions: Mention[];
  /** Runs that were read, new or not. */
  transcripts: number;
  /** Files that an earlier import had read whole. Their runs and calls are counted as known. */
  unchanged_files: number;
  /** With `relearn`, the stored plans that the lessons were derived from. */
  relearned: number | undefined;
}

/**
 * Files each run under the project as a plan of observed decisions, and learns from its actions.
 * What is stored already is skipped, so an import that was cut short can simply be run again.
 */
export async function learn(
  given: Services,
  store: LoopStore | undefined,
  source: AsyncIterable<TranscriptEvent> | Iterable<TranscriptEvent> | TranscriptSource,
  {
    dry_run = false,
    relearn: afresh = false,
    roots = [given.folders.root ?? []].flat(),
    instructions = [],
  }: LearnOptions = {},
): Promise<Learning> {
  const erased = store?.erased?.();
  const redact: Services['redact'] = async (value, folders) =>
    given.redact(erased ? ((await erased.redact(value)) as typeof value) : value, folders);
  const services = { ...given, redact };
  const tally = new Tally();
  const repository = store?.decisions;
  const recorder = repository ? new DecisionService({ repository }) : services.decisions;
  const importer: Importer = dry_run
    ? new DryImporter(services, tally)
    : new StoreImporter(services, recorder, tally);
  const runs = new Runs(services, roots);
  const files = new ReadFiles(dry_run ? undefined : store?.read_files, services.project);
  const events = typeof source === 'function' ? source(files.isRead) : source;

  const separated = separateRuns(events, services.plans);
  for await (const event of erased ? skipErased(separated, erased, tally) : separated) {
    files.count(event);
    if (event.type === 'file') await importer.afterwards?.(files.close(event, runs.count));
    else if (event.type === 'problem') tally.addProblem(event);
    else if (event.type === 'plan') {
      const { redactor } = runs.open(event);
      if (event.empty) await importer.addPlan(event, redactor);
    } else if (event.type === 'prompt') {
      await importer.addPrompt?.(event, runs.get(event.plan_id));
    } else {
      const { plan, redactor } = runs.get(event.action.plan_id);
      await importer.addAction(event, plan, redactor).catch((error: unknown) => {
        if (!(error instanceof ValidationError)) throw error;
        tally.addProblem({ ...event, kind: 'bad_line', cause: refusal(error) });
      });
    }
  }
  await importer.finish();
  tally.known_actions += files.unread.calls;

  const scope = { project: services.project };
  const { patterns: learned, relearned } = afresh
    ? await relearn(services, dry_run)
    : { patterns: importer.patterns, relearned: undefined };
  const { rows, ...report } = await learned.report(scope);
  const patterns = await learned.list(scope);
  const told = rows.flatMap(({ pattern, alike }) => [pattern, ...alike]);
  const seen_once = patterns
    .filter(({ status }) => status === 'candidate' || status === 'live')
    .filter(({ id, cause, plans }) => cause && plans === 1 && told.every((one) => one.id !== id))
    .filter(({ preventive_checks }) => preventive_checks.length > 0)
    .sort((a, b) => b.calls_lost - a.calls_lost);
  const mentions = findMentions(instructions, told);
  return {
    ...tally,
    transcripts: runs.count + files.unread.runs,
    unchanged_files: files.unread.files,
    relearned,
    lessons: rows,
    seen_once,
    mentions,
    ...report,
  };
}
