import { agentPaths } from '@hardwon/agents';
import { prepareFeedback } from '@hardwon/feedback-genesis';
import * as z from 'zod';
import { lastError } from '../commands/feedback/last-error';
import { VERSION } from '../version';
import { defineTool } from './tool';

export const record_lesson = defineTool({
  title: 'Record a lesson',
  description:
    'Keeps a trap of this project, and its fix, for later runs. Use it after solving a problem that ' +
    'the next agent would meet too; not for a red test or a slip of your own.',
  writes: true,
  input: z.object({
    problem: z.string().describe('What goes wrong, in one line.'),
    fix: z.string().describe('What works, stated as a fact.'),
    command: z
      .string()
      .optional()
      .describe('The start of the command to warn before, such as "npm install".'),
  }),
  output: z.object({ id: z.string(), status: z.string() }),
  async run({ problem, fix, command }, { session }) {
    const triggers = command ? [`command:${command}`] : undefined;
    return (await session.loop('write')).teach({
      pattern: problem,
      preventive_checks: [fix],
      triggers,
    });
  },
});

export const draft_feedback = defineTool({
  title: 'Draft a report',
  description:
    'Drafts an issue with secrets removed and the environment attached, for the user to read and ' +
    'file. It sends nothing.',
  writes: false,
  input: z.object({
    kind: z
      .string()
      .describe('bug, feature, question, chore, or aix-gap for a stale or missing doc or hint.'),
    text: z.string().optional(),
    title: z.string().optional(),
    from_last_error: z
      .boolean()
      .default(false)
      .describe("Attach this project's last failed `hardwon run`."),
  }),
  output: z.object({ title: z.string(), body: z.string(), labels: z.array(z.string()) }),
  async run({ from_last_error, ...draft }, { session }) {
    const failure = from_last_error ? await lastError(session, 'run') : undefined;
    const about = { tool_name: 'hardwon', tool_version: VERSION, project: session.project.root };
    return prepareFeedback({ ...about, agent_files: agentPaths(), ...draft, failure });
  },
});
