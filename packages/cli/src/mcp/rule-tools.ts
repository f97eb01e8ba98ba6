import { LessonsFile } from '@hardwon/error-patterns';
import * as z from 'zod';
import { requireRightExamples } from '../commands/lessons/backtest';
import { reflectOn } from '../commands/lessons/reflect';
import { defineTool } from './tool';

export const reflect = defineTool({
  title: 'Gather what needs judgement',
  description:
    'Returns what the user keeps asking for, costly failures with no fix, and the firm lines of ' +
    "the project's instructions. Use it to propose rules. Only the user adopts one.",
  writes: false,
  input: z.object({
    budget: z.int().min(0).optional().describe('The most tokens of text to return.'),
  }),
  output: z.object({ text: z.string(), tokens: z.int() }),
  run: ({ budget }, { session }) => reflectOn(session, budget),
});

export const backtest = defineTool({
  title: 'Try rules on past sessions',
  description:
    "Replays a draft, or else the project's lessons, over the stored plans, and says which calls " +
    'each would have stopped or warned of. It adopts nothing. Use it before you propose a rule.',
  writes: false,
  input: z.object({
    draft: z
      .string()
      .optional()
      .describe(
        'A lessons file as YAML: `version: 1`, and `lessons` with pattern, triggers and enforce.',
      ),
  }),
  output: z.object({
    lessons: z.array(
      z.object({
        id: z.string(),
        pattern: z.string(),
        matched: z.int(),
        failed: z.int(),
        worked: z.int(),
        plans: z.int(),
        examples: z.array(z.object({ call: z.string(), outcome: z.string() })),
      }),
    ),
  }),
  async run({ draft }, { session }) {
    const file =
      draft === undefined ? undefined : await LessonsFile.parse(draft, { source: 'draft' });
    const lessons = file && requireRightExamples(file.entries, 'draft');
    return (await session.loop('read')).backtest({ lessons });
  },
});
