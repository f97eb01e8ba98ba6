import type { JsonObject } from '@hardwon/core-types';
import type { PlanNotes } from '../repository/pattern-repository';
import type { Step } from '../steps/step';
import type { Change } from './code/changes';

/** A failure that the plan hasn't got past yet. */
interface Open {
  pattern_id: string;
  /** The number of the call up to which its cost has been counted. */
  counted: number;
}

export interface OpenFailure extends Open {
  step: Step;
  /** `inner` is a missing thing that the step needs but doesn't spell out. */
  fault: 'program' | 'task' | 'word' | 'path' | 'inner' | 'outage' | 'other';
  subject: string | null;
  /** The tool's own "did you mean". */
  suggestion?: string | undefined;
  /** The key of the step that was to run next on its line. */
  sequel?: string | undefined;
  /** How many steps that do real work have run since. */
  attempts: number;
  edited: boolean;
  /** The likeliest of those steps to have prepared the way, and how likely it is. */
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
  checker: Pick<Step, 'key' | 'job'>;
  changes: Change[];
  /** Something other than those changes may have answered it: an autofix, or new settings. */
  confounded?: boolean;
}

/** What learning remembers of a plan. Each list is bounded, so a call costs the same in any plan. */
export interface Notes {
  version: typeof VERSION;
  calls: number;
  failures: OpenFailure[];
  diagnostics: OpenDiagnostic[];
  /** The files that the plan made. */
  created: string[];
  /** The latest small ones with their text, in which a diagnostic's line can be looked up. */
  sources: { path: string; text: string; counted: number }[];
  edited_types: string[];
  /** The keys of the steps that worked, and the text of those that changed the environment. */
  ran: string[];
  setup: string[];
  /** It has run a build, which may have made any missing file. */
  built: boolean;
  /** Patterns whose trigger has worked here since they last failed here. */
  cleared: string[];
}

const VERSION = 1;

/** Notes of another version are dropped: all that is lost is a recovery in progress. */
export function readNotes(stored: PlanNotes | undefined): Notes {
  if (stored?.state.version === VERSION) return stored.state as unknown as Notes;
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

export const toState = (notes: Notes) => notes as unknown as JsonObject;

/** What a plan has left alone for this many calls, it has moved on from. */
const ATTENTION_SPAN = 60;

export function countCall(notes: Notes): void {
  notes.calls += 1;
  const isRecent = ({ counted }: { counted: number }) => notes.calls - counted <= ATTENTION_SPAN;
  notes.failures = notes.failures.filter(isRecent);
  notes.diagnostics = notes.diagnostics.filter(isRecent);
  notes.sources = notes.sources.filter(isRecent);
}

const LONGEST_LIST = 60;

/** The list with `item` as its latest entry. */
export function remember(list: string[], item: string): string[] {
  return [...list.filter((known) => known !== item), item].slice(-LONGEST_LIST);
}

/** Notes what a step did, as far as that bears on the steps after it. */
export function noteStep(notes: Notes, step: Step): void {
  for (const { path, before } of step.edits) {
    if (before === undefined) notes.created = remember(notes.created, path);
  }
  if (step.job === 'build') notes.built = true;
  if (step.role === 'setup') notes.setup = remember(notes.setup, step.text);
  if (step.role === 'setup' || step.role === 'work') notes.ran = remember(notes.ran, runKey(step));
}

/** `pip install numpy` prepares for other things than `pip install pytest` does. */
export function runKey({ key, role, operands }: Step): string {
  return role === 'setup' ? [key, ...operands.slice(0, 3)].join(' ').slice(0, 200) : key;
}

export function isCreated({ created }: Notes, path: string): boolean {
  return created.some((made) => path === made || path.startsWith(`${made}/`));
}
