import type { AgentEvent, Verdict } from '@hardwon/core-types';
import type { LocalProject } from '../project/local-project';
import type { Queue } from '../queue/queue';

/** One run of the hook. */
export interface HookCall {
  event: AgentEvent;
  /** A folder of the project. */
  cwd: string;
  project: LocalProject;
  /** The value of `--store`. */
  store_flag: string | undefined;
  /** The store's path or URL. */
  location: string;
  queue: Queue;
  /** Writes the answer, in the agent's own form. */
  tell: (verdict: Verdict) => void;
}
