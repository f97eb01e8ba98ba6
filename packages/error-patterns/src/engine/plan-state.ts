import type { JsonObject } from '@hardwon/core-types';
import type { PlanNotes } from '../repository/pattern-repository';
import { fileTypeOf } from '../calls/place';
import type { Call } from '../calls/call';
import { onFileType, onHead, onPath, onProgram } from '../calls/triggers';
import type { Blame } from './kind';
import type { ErrorPattern, Fix } from '../model/pattern';

/** A failure that the plan hasn't got past yet. */
export interface Open {
  pattern_id: string;
  /** The number of the call up to which its cost has been counted. */
  counted: number;
}

export interface OpenFailure extends Open {
  kind: ErrorPattern['kind'];
  call: Call;
  /** `inner` is a missing thing that the call needs but doesn't spell out. */
  fault: 'program' | 'task' | 'word' | 'path' | 'inner' | 'outage' | 'other';
  subject: string | null;
  /** The error said that the subject is missing or unknown, rather than only mentioned it. */
  named: boolean;
  /** The tool's own "did you mean". */
  suggestion?: string | undefined;
  /** The key of the call that was to run next on its line. */
  sequel?: string | undefined;
  /** How many calls that do real work have run since. */
  attempts: number;
  edited: boolean;
  /** What was taken for its fix. A surer one may follow, or the same call may work after it. */
  presumed?: Fix;
  /** The likeliest of those calls to have prepared the way, and how likely it is. */
  preparation?: { key: string; text: string; weight: number };
  /** The first of them that deleted, reset or killed something. */
  harmful_step?: string;
}

/** What learning remembers of a plan. Each list is bounded, so a call costs the same in any plan. */
export interface PlanState {
  version: typeof VERSION;
  calls: number;
  failures: OpenFailure[];
  /** The kinds' own lists: see `watchList`. */
  watched: Record<string, { counted: number }[]>;
  /** The files that the plan made. */
  created: string[];
  edited_types: string[];
  /** The keys of the calls that worked, and the text of those that changed the environment. */
  ran: string[];
  setup: string[];
  /** The broadest triggers of the calls that worked. One that holds in a folder comes after its name. */
  worked: string[];
  machine?: string | undefined;
  /** It has run a build, which may have made any missing file. */
  built: boolean;
  /** Patterns whose trigger has worked here since they last failed here. */
  cleared: string[];
  /** What each of its conversations has been shown since it was last compacted. */
  shown?: { context: string; marks: string[] }[];
}

const VERSION = 3;

/** PlanState of another version are dropped: all that is lost is a recovery in progress. */
export function readState(stored: PlanNotes | undefined): PlanState {
  if (stored?.state.version === VERSION) return stored.state as unknown as PlanState;
  return {
    version: VERSION,
    calls: 0,
    failures: [],
    watched: {},
    created: [],
    edited_types: [],
    ran: [],
    setup: [],
    worked: [],
    built: false,
    cleared: [],
  };
}

export const toState = (state: PlanState) => state as unknown as JsonObject;

/** A recovery that took longer was spent on other things too. */
export const RECOVERY_CALLS = 15;
/** A failure is forgotten after this many calls. */
const ATTENTION_SPAN = 60;

export function countCall(state: PlanState): void {
  state.calls += 1;
  const isRecent = ({ counted }: { counted: number }) => state.calls - counted <= ATTENTION_SPAN;
  state.failures = state.failures.filter(isRecent);
  for (const [name, list] of Object.entries(state.watched))
    state.watched[name] = list.filter(isRecent);
}

/** A list that a kind keeps in a plan's state. Only its latest items are kept, and only for a while. */
export function watchList<Item extends { counted: number }>(name: string, most: number) {
  const of = (state: PlanState) => (state.watched[name] ?? []) as Item[];
  const replace = (state: PlanState, isOld: (item: Item) => boolean, ...added: Item[]) => {
    state.watched[name] = [...of(state).filter((item) => !isOld(item)), ...added].slice(-most);
  };
  return { of, replace };
}

const LONGEST_LIST = 60;

/** The list with `item` as its latest entry. */
export function remember(list: string[], item: string): string[] {
  return [...list.filter((known) => known !== item), item].slice(-LONGEST_LIST);
}

/** PlanState what a call did, as far as that bears on the calls after it. */
export function noteCall(state: PlanState, call: Call): void {
  for (const { path, before } of call.edits) {
    if (before === undefined) state.created = remember(state.created, path);
  }
  for (const { path } of call.edits)
    state.edited_types = remember(state.edited_types, fileTypeOf(path));
  if (call.job === 'build') state.built = true;
  if (call.role === 'setup') state.setup = remember(state.setup, call.text);
  if (call.via === 'command' && call.role !== 'inspect')
    state.ran = remember(state.ran, runKey(call));
}

/** Notes that the call is known to have worked, which a later plan's first failure is weighed against. */
export function noteSuccess(state: PlanState, call: Call): void {
  if (call.guarded || call.role === 'neutral') return;
  const files = call.edits.map(({ path }) => onFileType(path));
  const folders = call.paths.filter((path) => !fileTypeOf(path)).map(onPath);
  for (const trigger of [
    ...folders,
    ...call.programs.map(onProgram),
    `${call.folder} ${onHead(call)}`,
    ...files,
  ])
    state.worked = remember(state.worked, trigger);
}

export function hasWorked({ worked }: PlanState, { trigger, call, cause }: Blame): boolean {
  return (
    worked.includes(`${call.folder} ${trigger}`) ||
    (cause.folder === null && worked.includes(trigger))
  );
}

/** `pip install numpy` prepares for other things than `pip install pytest` does. */
export function runKey({ key, role, operands }: Call): string {
  return role !== 'work' ? [key, ...operands.slice(0, 3)].join(' ').slice(0, 200) : key;
}

export function isCreated({ created }: PlanState, path: string): boolean {
  return created.some((made) => path === made || path.startsWith(`${made}/`));
}
