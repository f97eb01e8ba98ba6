import type { Outcome } from '@hardwon/core-types';
import type { Call } from '../calls/call';
import type { Place } from '../calls/place';
import type { Cause } from '../fingerprint';
import type { ErrorPattern, Fix, PatternCause } from '../model/pattern';
import type { SetAsideReason } from '../model/report';
import type { OpenFailure, PlanState } from './plan-state';
import type { Recorder } from './recorder';

/** An action as it was read, before any lock is taken. */
export interface Reading {
  outcome: Outcome;
  /** The shell line, if it was one. */
  command?: string | undefined;
  calls: Call[];
  place: Place;
  output: string;
  /** The main one first. Empty unless it failed. */
  causes: Cause[];
  /** It may hold what is one user's own, so only a kind that `masks` sees it. */
  is_private: boolean;
  user_id?: string | undefined;
  input_schema?: unknown;
}

/** The part of an action that a failure is put down to. */
export interface Blame {
  call: Call;
  trigger: string;
  /** The trigger to use once the failure has shown that its operands don't matter. */
  broader?: string | undefined;
  /** What makes it the same failure as another. If absent, the trigger and the signature. */
  identity?: string[];
  cause: PatternCause;
  /** If given, the engine keeps the failure open, and shows `fix` each call that works. */
  fault?: OpenFailure['fault'];
}

/** A call that worked while a failure was open. */
export interface Success {
  call: Call;
  output: string;
  /** It has the failure's trigger. */
  retried: boolean;
  state: PlanState;
}

export interface Wording {
  failure: string;
  advice?: string | undefined;
  why?: string | undefined;
}

/** One sort of lesson. To add one, write it in a folder of `kinds/` and list it in `kinds/index.ts`. */
export interface Kind {
  name: ErrorPattern['kind'];
  /**
   * This kind's failures in an action that failed or was refused, or why it teaches nothing.
   * Undefined leaves the action to the next kind in the list.
   */
  blame(action: Reading, state: PlanState): Blame[] | SetAsideReason | undefined;
  /**
   * What got the plan past an open failure: no fix if that isn't known, `withdrawn` if the plan
   * removed the cause, and undefined if it is still open. It may keep notes on `failure`.
   */
  fix?(failure: OpenFailure, success: Success): Fix[] | 'withdrawn' | undefined;
  /** Whether a call with the pattern's trigger is still at risk, given what its plan has done. */
  applies?(pattern: ErrorPattern, call: Call, state: PlanState): boolean;
  /**
   * What goes wrong, what to do about it, and why in a few words. The engine adds the evidence.
   * Recorded text belongs in a `codeSpan`.
   */
  word?(pattern: ErrorPattern, cause: PatternCause, fix?: Fix): Wording;

  /** For a kind that keeps its own watch: sees each call that worked, with the patterns it touches. */
  follow?(recorder: Recorder, call: Call, output: string, patterns: ErrorPattern[]): Promise<void>;
  /** Sees each action once its calls are followed. Resolves to further patterns that it failed. */
  review?(recorder: Recorder, action: Reading): Promise<ErrorPattern[]>;
  /** Sees any pattern before it is worded, and may take over one that an earlier release stored. */
  upgrade?(pattern: ErrorPattern): void;
  /** In how many plans it must fail to go live, where the engine's own rule doesn't hold. */
  plansNeeded?(pattern: ErrorPattern, fix: Fix | undefined): number | undefined;
  /** Whether a fix is proven enough to be stated. Any is, by default. */
  teaches?(pattern: ErrorPattern, fix: Fix): boolean;
  /** It quotes nothing that may be a user's own. */
  masks?: true;
  /** Whether a task's text should find the pattern after one plan. Any should, by default. */
  found_early?: false;
  /** Its lessons are true even if their triggers mostly work. It never denies, and is slow to retire. */
  sometimes?: true;
  /** Its trigger is an edit that fails only later. It never denies, and retires by being long absent. */
  lapses?: true;
}
