import type { Kind } from '../../engine/kind';
import { offerRefusal } from './refusals';

/** What a person or an agent put in words. */
export const note: Kind = {
  name: 'note',
  blame: ({ outcome }) => (outcome === 'refused' ? 'cancelled' : undefined),
  review: async (recorder, { outcome, calls, output }) =>
    outcome === 'refused' ? offerRefusal(recorder, calls, output) : [],
};
