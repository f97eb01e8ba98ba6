import type { ActionInput } from '@hardwon/core-types';

/** A tool call as a format's reader found it. */
export interface Call {
  /** What the source's result refers to. It need not be unique, even within a run. */
  id: string;
  /** Set when the call can be named in every copy of the log; else its content names it. */
  action_id?: string;
  /** See `TranscriptAction`. */
  hook_ids?: string[];
  tool: string;
  input: unknown;
  command?: string | undefined;
  cwd?: string | undefined;
}

/** What a result adds to its call. With no `outcome`, the exit code and the output are judged. */
export type Result = Pick<ActionInput, 'command' | 'exit_code' | 'outcome'> & { output: string };

/** How our refusals begin, after whatever the agent puts before them. */
const OUR_REFUSAL = /(?:^|[:\]] )hardwon (?:stopped|asks) /m;
const OPENING = 400;

/** A call that we stopped never ran, so neither a hook nor an import takes it for an action. */
export function isStoppedByUs({ output = '', exit_code, outcome }: Partial<Result>): boolean {
  const never_ran = (exit_code ?? null) === null && outcome !== 'ok';
  return never_ran && OUR_REFUSAL.test(output.slice(0, OPENING));
}
