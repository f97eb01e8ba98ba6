import { formatGuidance } from '@hardwon/error-patterns';
import * as z from 'zod';
import { projectContext } from '../commands/context/project-context';
import { defineTool } from './tool';

const search = {
  task: z.string().describe('The task in words. An issue or a stack trace works well.'),
  budget: z.int().min(0).optional().describe('The most tokens of text to return.'),
  focus: z.array(z.string()).optional().describe('Files or folders to start from.'),
};

const packed = {
  text: z.string(),
  tokens: z.int(),
  warnings: z.array(z.object({ message: z.string() })),
};

export const brief = defineTool({
  title: 'Brief a task',
  description:
    'Call this before starting a task. Returns what went wrong in this project before and what ' +
    "fixed it, the plan's earlier decisions and corrections, and the most relevant code, within one token budget.",
  writes: false,
  input: z.object({
    ...search,
    plan_id: z
      .string()
      .optional()
      .describe('The plan to recall. By default, that of this connection.'),
  }),
  output: z.object(packed),
  async run({ task, budget, focus, plan_id }, { session, ...call }) {
    const context = projectContext(session);
    const loop = await session.loop('read', { context });
    const result = await loop.brief({
      task,
      focus,
      budget: budget ?? session.project.settings.budget,
      plan_id: plan_id ?? call.plan_id,
      record: false,
    });
    return { ...result, warnings: context.warnings };
  },
});

export const find_context = defineTool({
  title: 'Find the code for a task',
  description:
    "Searches the project's source for what a task needs, and returns the best passages with their " +
    'paths and lines, within a token budget. Use it when you know what to do but not where.',
  writes: false,
  input: z.object(search),
  output: z.object({ ...packed, files: z.array(z.string()).describe('Best first.') }),
  run: ({ task, budget, focus }, { session }) =>
    projectContext(session).assemble(
      { max_tokens: budget ?? session.project.settings.budget },
      { query: task, focus },
    ),
});

export const check_command = defineTool({
  title: 'Check a command',
  description:
    'Says whether a shell command is known to fail in this project, and what worked instead. It ' +
    'runs nothing. Use it before a build, test or install command that you are guessing.',
  writes: false,
  input: z.object({ command: z.string().describe('The line of shell, as you would run it.') }),
  output: z.object({ likely_to_fail: z.boolean(), guidance: z.string() }),
  async run({ command }, { session }) {
    const guidance = await (await session.loop('read')).check({ command, cwd: session.cwd });
    return { likely_to_fail: guidance.matches.length > 0, guidance: formatGuidance(guidance) };
  },
});
