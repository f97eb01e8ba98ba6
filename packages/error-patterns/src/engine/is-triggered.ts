import type { Call } from '../calls/call';
import { isProbe } from '../calls/programs';
import { triggersOf } from '../calls/triggers';
import type { ErrorPattern } from '../model/pattern';

/** Whether the call sets the pattern off, in the folder where it holds. */
export function isTriggered({ triggers, cause }: ErrorPattern, call: Call): boolean {
  if ((cause?.folder ?? call.folder) !== call.folder) return false;
  // Asking for help or a version shows only that the program is there.
  if (cause && isProbe(call) && cause.folder !== null) return false;
  // `command:make` is every use of a missing program, but only the default target of one that ran.
  const start = cause && cause.folder !== null ? call.programs.length : 0;
  return triggers.some((trigger) => triggersOf(call).includes(trigger, start));
}
