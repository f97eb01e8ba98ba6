import type { Call } from '../../calls/call';
import { watchList, type Open } from '../../engine/plan-state';
import type { Change } from './changes';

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

/** A run that breaks more rules than this is of code that no one has checked before. */
export const MOST_RULES = 12;

export const diagnostics = watchList<OpenDiagnostic>('diagnostics', MOST_RULES);
/** The latest small files that the plan wrote, in which a diagnostic's line can be looked up. */
export const sources = watchList<{ path: string; text: string; counted: number }>('sources', 3);
