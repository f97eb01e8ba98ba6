import { homedir } from 'node:os';
import { Option } from '@commander-js/extra-typings';
import { NotFoundError } from '@hardwon/core-types';
import type { DecisionTree } from '@hardwon/decision-hooks';
import { restoreFolders, type Loop } from '@hardwon/loop';
import { command, type CommandFactory } from '../../command';
import { count } from '../../output/layout';
import { showId } from './describe-decision';
import { listPlans } from './plan-listing';
import { resolvePlan } from './resolve-plan';
import { drawMermaid } from './tree-mermaid';
import { drawTree } from './tree-text';

export const tree: CommandFactory = (session) =>
  command(
    'tree',
    "Show a plan's decisions",
    'hardwon tree',
    'hardwon tree 01JQ4 --show-superseded --format mermaid',
  )
    .argument(
      '[plan]',
      "a plan's id or a unique prefix, or the id of a decision in it (default: the latest plan)",
    )
    .option('--show-superseded', 'include the decisions that corrections have reverted')
    .addOption(
      new Option('--format <format>', 'how to draw it')
        .choices(['text', 'mermaid'] as const)
        .default('text' as const),
    )
    .action(async (given, { showSuperseded, format }) => {
      const loop = await session.loop('read');
      const plan_id =
        given === undefined ? (await listPlans(loop))[0]?.plan_id : await findPlan(loop, given);
      if (plan_id === undefined) {
        const hints = [{ command: 'hardwon learn', description: "import your agent's history" }];
        const data = { plan_id: null, roots: [], nodes: [], total: 0, hidden: 0 };
        return session.respond({ data, text: 'No plans yet.', hints });
      }

      const whole = await loop.decisions.tree(plan_id);
      const shown = showSuperseded ? whole : withoutSuperseded(whole);
      const data = {
        ...shown,
        total: whole.nodes.length,
        hidden: whole.nodes.length - shown.nodes.length,
      };
      const failed = new Set(await loop.plans.listFailedDecisions(plan_id));

      if (format === 'mermaid') {
        const folders = { root: session.project.root, home: homedir() };
        const mermaid = drawMermaid(shown, failed, (text) => restoreFolders(text, folders));
        const message = `${count(data.hidden, 'superseded decision')} left out; see --show-superseded`;
        const warnings = data.hidden > 0 ? [{ rule_name: 'superseded-hidden', message }] : [];
        return session.respond({ data: { ...data, mermaid }, text: mermaid, warnings });
      }
      const hidden = data.hidden > 0 ? ` (${data.hidden} superseded; see --show-superseded)` : '';
      const heading = `Plan ${showId(plan_id)}: ${count(data.total, 'decision')}${hidden}`;
      session.respond({
        data,
        text: `${heading}\n\n${drawTree(shown, failed)}`.trimEnd(),
        hints: [{ command: 'hardwon explain <decision>', description: 'see what the agent saw' }],
      });
    });

async function findPlan(loop: Loop, given: string): Promise<string> {
  try {
    return await resolvePlan(loop, given);
  } catch (error) {
    if (!(error instanceof NotFoundError)) throw error;
    const decision = await loop.decisions.resolve(given).then(
      (id) => loop.decisions.get(id),
      () => undefined,
    );
    if (!decision) throw error;
    return decision.plan_id;
  }
}

/** Keeps a superseded decision only if a standing one has since been recorded below it. */
function withoutSuperseded({ plan_id, roots, nodes }: DecisionTree): DecisionTree {
  const kept = new Set<string>();
  const isKept = (id: string) => kept.has(id);
  for (const { decision_id, superseded_by, children } of nodes.toReversed()) {
    if (superseded_by === null || children.some(isKept)) kept.add(decision_id);
  }
  return {
    plan_id,
    roots: roots.filter(isKept),
    nodes: nodes
      .filter((node) => isKept(node.decision_id))
      .map((node) =>
        node.children.every(isKept) ? node : { ...node, children: node.children.filter(isKept) },
      ),
  };
}
