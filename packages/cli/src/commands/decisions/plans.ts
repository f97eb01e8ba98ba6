import { command, wholeNumber, type CommandFactory } from '../../command';
import { count, oneLine, table } from '../../output/layout';
import { showId } from './describe-decision';
import { listPlans, type ListedPlan } from './plan-listing';

/** About one screen. */
const DEFAULT_LIMIT = 20;
const TITLE_WIDTH = 50;

const HEADINGS = ['PLAN', 'LAST ACTIVE (UTC)', 'SOURCE', 'DECISIONS', 'ACTIONS', 'FAILED', 'TASK'];

export const plans: CommandFactory = (session) =>
  command('plans', 'List the runs that have been recorded, latest first', 'hardwon plans --limit 5')
    .option(
      '--limit <n>',
      `list at most this many (default: ${DEFAULT_LIMIT}, or all with --json)`,
      wholeNumber,
    )
    .option('--offset <n>', 'skip this many first', wholeNumber, 0)
    .option('--all-projects', "include other projects' plans in a shared store")
    .action(async ({ limit = session.json ? Infinity : DEFAULT_LIMIT, offset, allProjects }) => {
      const all = await listPlans(await session.loop('read'), { everywhere: allProjects });
      const page = all.slice(offset, offset + limit);
      const total = count(all.length, 'plan');
      const summary =
        page.length === all.length
          ? total
          : `${page.length} of ${total}; --limit and --offset show others`;
      session.respond({
        kind: 'list',
        data: { total: all.length, plans: page },
        text:
          all.length === 0
            ? 'No plans yet.'
            : `${table([HEADINGS, ...page.map(toRow)])}\n\n${summary}`,
        hints: [
          all.length === 0
            ? { command: 'hardwon learn', description: "import your agent's history" }
            : { command: 'hardwon tree <plan>', description: "show a plan's decisions" },
        ],
      });
    });

function toRow(plan: ListedPlan): string[] {
  return [
    showId(plan.plan_id),
    plan.last_active_at.slice(0, 'YYYY-MM-DDThh:mm'.length).replace('T', ' '),
    oneLine(plan.source ?? '-'),
    ...[plan.decisions, plan.actions, plan.failed_actions].map(String),
    oneLine(plan.title ?? '', TITLE_WIDTH),
  ];
}
