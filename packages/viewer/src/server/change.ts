import { nonBlankSchema } from '@hardwon/core-types';
import * as z from 'zod';

const texts = z.array(nonBlankSchema);

/** What the page may decide about lessons. The lessons file checks the wording, as for the CLI. */
export const changeSchema = z.discriminatedUnion('action', [
  z.strictObject({ action: z.enum(['approve', 'mute', 'unmute']), ids: texts.min(1) }),
  z.strictObject({
    action: z.literal('edit'),
    ids: texts.length(1),
    pattern: nonBlankSchema.optional(),
    preventive_checks: texts.optional(),
    triggers: texts.optional(),
    enforce: z.enum(['deny', 'ask']).optional(),
  }),
]);

/** A lesson to try as a rule, with its own triggers unless others are given. */
export const trialSchema = z.strictObject({ id: nonBlankSchema, triggers: texts.optional() });

export type Change = z.infer<typeof changeSchema>;
export type Trial = z.infer<typeof trialSchema>;
