import { command, repeated, wholeNumber, type CommandFactory } from '../command';
import { count } from '../output/layout';
import { projectContext } from './context/project-context';
import { currentPlanId } from './run';

export const brief: CommandFactory = (session) =>
  command(
    'brief',
    'Guidance, earlier decisions and code for a task, within one budget',
    'hardwon brief "retry failed uploads" --budget 4000',
  )
    .argument('<task>', 'the task, in words')
    .option(
      '--budget <tokens>',
      'the most tokens to print (default: the settings, or 8000)',
      wholeNumber,
    )
    .option(
      '--plan <id>',
      'the plan to recall, and to record the brief in (default: recall the current one)',
    )
    .option('--focus <path>', 'a file or folder to start from; may be repeated', repeated)
    .option('--embedder <name>', 'as for `hardwon context`')
    .action(async (task, { budget, plan, focus, embedder }) => {
      const record = plan !== undefined && !session.disabled;
      const context = projectContext(session, { embedder });
      const loop = await session.loop(record ? 'write' : 'read', { context });
      const plan_id = plan ?? (await currentPlanId(session, loop));
      const max_tokens = budget ?? session.project.settings.budget;
      const { text, tokens, guidance, fragments, dropped } = await loop.brief({
        task,
        budget: max_tokens,
        plan_id,
        record,
        focus,
      });

      const addresses = fragments.map(({ uko_node, depth, tokens }) => ({
        uko_node,
        depth,
        tokens,
      }));
      session.respond({
        data: {
          text,
          tokens,
          budget: max_tokens,
          plan_id: plan_id ?? null,
          guidance,
          fragments: addresses,
          dropped,
        },
        text,
        warnings: context.warnings,
        verbatim: true,
      });
      if (session.json) return;
      console.error(
        `\n${tokens} of ${max_tokens} tokens. Left out: ${count(dropped.patterns.length, 'pattern')}, ` +
          `${count(dropped.decisions, 'decision')}, ${count(dropped.fragments, 'fragment')}.`,
      );
    });
