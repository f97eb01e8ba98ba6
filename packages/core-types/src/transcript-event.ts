import type { ActionInput } from './action';

/** One turn of a conversation, in the same shape whichever agent wrote it. */
export type TranscriptMessage =
  | {
      role: 'system' | 'user' | 'assistant';
      content: string;
      /** Marks what the agent's program, or a parent agent, sent in the user's name. */
      automatic?: true;
    }
  | { role: 'assistant'; tool_call: { id: string; name: string; input: unknown } }
  | { role: 'tool'; tool_call_id: string; content: string };

/** A run begins. It comes before the run's actions, and again in each file that holds some. */
export interface TranscriptPlan {
  type: 'plan';
  plan_id: string;
  /** The agent or the format that it was read from. */
  source: string;
  /** The first thing that the user asked for, whole. */
  task: string | null;
  /** The folder that the agent started in, on the machine where it ran. */
  root: string | null;
  at: string;
  /** True when the run made no call, so that no action follows. */
  empty: boolean;
  /** True when the log has no ids, so that another run which begins alike has the same ones. */
  named_by_content?: boolean;
}

/** A call and its result. A run's actions come in the order in which they were called. */
export interface TranscriptAction {
  type: 'action';
  /** Its id is the same in every copy of the transcript, however long. */
  action: ActionInput & { action_id: string; plan_id: string; tool: string; at: string };
  /** Ids under which a hook may have stored what this call did, such as those of a script's calls. */
  hook_ids?: string[];
  /** Names a conversation: each sub-agent of a plan has its own. */
  thread: string;
  /** What the conversation gained between the thread's previous call and this one. */
  messages: TranscriptMessage[];
  /** What the agent said just before the call. */
  rationale: string | null;
  file: string;
  line: number | null;
}

/** What a person typed after the run's task. It comes before the actions that it led to. */
export interface TranscriptPrompt {
  type: 'prompt';
  plan_id: string;
  text: string;
  at: string;
  file: string;
}

/** Something that was left out. Reading goes on. */
export interface TranscriptProblem {
  type: 'problem';
  /** `unanswered` is a call near a log's end, whose result a later import may find. */
  kind: 'bad_line' | 'bad_file' | 'not_a_transcript' | 'unanswered';
  file: string;
  line: number | null;
  cause: string;
}

/** A file has been read to its end. */
export interface TranscriptFile {
  type: 'file';
  /** Absolute, with no link in it. */
  path: string;
  /** Changes when the file does. */
  stamp: string;
}

/** What reading other agents' logs yields, and what `loop` learns from. Nothing is redacted yet. */
export type TranscriptEvent =
  TranscriptPlan | TranscriptPrompt | TranscriptAction | TranscriptProblem | TranscriptFile;
