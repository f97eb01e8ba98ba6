import type { ActionInput } from '@hardwon/core-types';

/** A tool call as a format's reader found it. */
export interface Call {
  /** What the source's result refers to. It need not be unique, even within a run. */
  id: string;
  /** Set when the call can be named in every copy of the log; else its content names it. */
  action_id?: string;
  tool: string;
  input: unknown;
  command?: string | undefined;
  cwd?: string | undefined;
}

/** What a result adds to its call. With no `outcome`, the exit code and the output are judged. */
export type Result = Pick<ActionInput, 'command' | 'exit_code' | 'outcome'> & { output: string };
