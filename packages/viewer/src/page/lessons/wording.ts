import { count, figure } from '../../phrasing';
import type { LessonRow } from '../../views';

export const STATUSES: Record<LessonRow['status'], { name: string; meaning: string }> = {
  live: { name: 'Live', meaning: 'Agents are told' },
  pending: { name: 'To approve', meaning: 'Agents are told only if you approve it' },
  candidate: { name: 'Watching', meaning: 'Too little evidence to tell agents' },
  retired: { name: 'Retired', meaning: 'It has stopped failing' },
  muted: { name: 'Muted', meaning: 'Agents are never told' },
};

export const causeOf = ({ cause, pattern }: LessonRow): string => cause?.line || pattern;

export function describeWarnings({ warned_plans, failed_after_warning }: LessonRow): string {
  if (warned_plans === 0) return 'No agent has been warned yet.';
  const avoided = warned_plans - failed_after_warning;
  const rest = failed_after_warning > 0 ? `; ${figure(failed_after_warning)} failed anyway` : '';
  return `${figure(avoided)} of ${count(warned_plans, 'warned plan')} did not fail this way${rest}.`;
}
