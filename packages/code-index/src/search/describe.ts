import type { Role } from '../roles';
import { WEIGHTS, type Evidence } from './weights';

const PHRASES: Partial<Record<keyof Evidence, string>> = {
  named: 'named in the task',
  subject: 'subject of the title',
  path: 'path matches',
  symbol: 'a symbol matches',
  text: 'text matches',
  pairs: 'shares wording',
  tested: 'named like matching tests',
  linked: 'linked by imports',
};

/** Evidence worth less than this changes few rankings. */
const NOTABLE = 0.6;

/** Why a file was chosen, in a few words. */
export function describeEvidence(evidence: Evidence, role: Role): string {
  const notable = (Object.entries(PHRASES) as [keyof Evidence, string][])
    .filter(([name]) => evidence[name] * WEIGHTS[name] >= NOTABLE)
    .map(([, phrase]) => phrase);
  return `${role} file: ${notable.join(', ') || 'a weak match'}`;
}
