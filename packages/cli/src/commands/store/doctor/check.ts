import type { Hint } from '@hardwon/feedback-genesis';
import type { Session } from '../../../session';

export interface Problem {
  message: string;
  /** The command that mends it. */
  fix: Hint;
}

export interface Finding {
  /** What was found to be in order, in a few words. It is shown when there is no problem. */
  summary: string;
  /** Lines that are shown in any case. */
  details?: string[];
  problems: Problem[];
}

/** One thing that `doctor` looks at. It changes nothing, and reports a fault rather than throw it. */
export interface Check {
  name: string;
  run(session: Session): Promise<Finding>;
}
