import type { JsonObject } from '@hardwon/core-types';
import type { PlanNotes } from '../repository/pattern-repository';
import type { Call } from '../calls/call';
import type { Change } from '../kinds/code/changes';

/** A failure that the plan hasn't got past yet. */
interface Open {
  pattern_id: string;
  /** The number of the call up to which its cost has been counted. */
  counted: number;
}

export interface OpenFailure extends Open {
  call: Call;
  /** `inner` is a missing thing that the call needs but doesn't spell out. */
  fault: 'program' | 'task' | 'word' | 'path' | 'inner' | 'outage' | 'other';
  subject: string | null;
  /** The tool's own "did you mean". */
  suggestion?: string | undefined;
  /** The key of the call that was to run next on its line. */
  sequel?: string | undefined;
  /** How many calls that do real work have run since. */
  attempts: number;
  edited: boolean;
  /** The likeliest of those calls to have prepared the way, and how likely it is. */
  preparation?: { key: string; text: string; weight: number };
}

export interface OpenDiagnostic extends Open {
  rule: string;
  /** Without an id, unlike errors may share a rule, so no one plan's edit speaks for it. */
  has_id: boolean;
  path: string;
  line_number: number | undefined;
  subject: string | undefined;
  /** The text of its line, once that has been seen. */
  source?: string | undefined;
  checker: Pick<Call, 'key' | 'job'>;
  changes: Change[];
  /** Something other than those changes may have answered it: an autofix, or new settings. */
  confounded?: boolean;
}

/** What learning remembers of a plan. Each list is bounded, so a call costs the same in any plan. */
export interface PlanState {
  version: typeof VERSION;
  calls: number;
  failures: OpenFailure[];
  diagnostics: OpenDiagnostic[];
  /** The files that the plan made. */
  created: string[];
  /** The latest small ones with their text, in which a diagnostic's line can be looked up. */
  sources: { path: string; text: string; counted: number }[];
  edited_types: string[];
  /** The keys of the calls that worked, and the text of those that changed the environment. */
  ran: string[];
  setup: string[];
  /** It has run a build, which may have made any missing file. */
  built: boolean;
  /** Patterns whose trigger has worked here since they last failed here. */
  cleared: string[];
}

const VERSION = 1;

/** PlanState of another version are dropped: all that is lost is a recovery in progress. */
export function readState(stored: PlanNotes | undefined): PlanState {
  if (stored?.state.version === VERSION) return stored.state as unknown as PlanState;
  return {
    version: VERSION,
    calls: 0,
    failures: [],
    diagnostics: [],
    created: [],
    sources: [],
    edited_types: [],
    ran: [],
    setup: [],
    built: false,
    cleared: [],
  };
}

export const toState = (state: PlanState) => state as unknown as JsonObject;

/** What a plan has left alone for this many calls, it has moved on from. */
const ATTENTION_SPAN = 60;

export function countCall(state: PlanState): void {
  state.calls += 1;
  const isRecent = ({ counted }: { counted: number }) => state.calls - counted <= ATTENTION_SPAN;
  state.failures = state.failures.filter(isRecent);
  state.diagnostics = state.diagnostics.filter(isRecent);
  state.sources = state.sources.filter(isRecent);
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
  if (call.job === 'build') state.built = true;
  if (call.role === 'setup') state.setup = remember(state.setup, call.text);
  if (call.role === 'setup' || call.role === 'work') state.ran = remember(state.ran, runKey(call));
}

/** `pip install numpy` prepares for other things than `pip install pytest` does. */
export function runKey({ key, role, operands }: Call): string {
  return role === 'setup' ? [key, ...operands.slice(0, 3)].join(' ').slice(0, 200) : key;
}

export function isCreated({ created }: PlanState, path: string): boolean {
  return created.some((made) => path === made || path.startsWith(`${made}/`));
}
