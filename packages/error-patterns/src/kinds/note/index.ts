import type { Kind } from '../../engine/kind';
import { offerRefusal } from './refusals';
import { typedByPerson } from './typed';

/** What a person or an agent put in words. */
export const note: Kind = {
  name: 'note',
  blame: ({ outcome }) => (outcome === 'refused' ? 'cancelled' : undefined),
  review: async (recorder, { outcome, calls, output }) =>
    outcome === 'refused' ? offerRefusal(recorder, calls, output) : [],
  // The first release offered agents' boilerplate for approval too.
  upgrade(pattern) {
    if (pattern.status !== 'pending' || pattern.origin !== 'refusal') return;
    const isTyped = (check: string) => typedByPerson(check.replace(/^The user said: /, '')) !== '';
    pattern.preventive_checks = pattern.preventive_checks.filter(isTyped);
  },
};
