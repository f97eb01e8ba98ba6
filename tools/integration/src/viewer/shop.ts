import type { DecisionDraft } from '@hardwon/core-types';
import type { Loop } from '@hardwon/loop';

/**
 * Three plans meet one failure and its fix. Of three that are then warned, one fails anyway.
 * Beside that lesson are one that a person wrote, one that is pending and one with too little evidence.
 */
export async function recordLesson(loop: Loop, root: string): Promise<void> {
  for (let day = 1; day <= 6; day++) {
    // A warning is dated by the clock, so the plans that follow it are too.
    const at = day > 3 ? undefined : `2026-03-0${day}T10:00:00Z`;
    const plan = { plan_id: `nightly-${day}`, at };
    await loop.startPlan({ ...plan, task: `Nightly checks, day ${day}` });
    const failing = { ...plan, command: 'pytest tests/cart', cwd: root };
    if (day > 3)
      await loop.show(await loop.check(failing), { plan_id: plan.plan_id, moment: 'action' });
    if (day <= 4)
      await loop.observe({
        ...failing,
        exit_code: 127,
        output: `in ${root}/tests\nbash: pytest: command not found`,
      });
    await loop.observe({
      ...plan,
      command: 'uv run pytest tests/cart',
      exit_code: 0,
      output: '4 passed',
    });
  }
  const plan_id = 'nightly-1';
  const at = '2026-03-01T11:00:00Z';
  await loop.observe({
    plan_id,
    at,
    command: 'git stash',
    outcome: 'refused',
    output:
      "The user doesn't want to proceed with this tool use. The tool use was rejected. " +
      'To tell you how to proceed, the user said:\nCommit to a branch instead',
  });
  await loop.observe({
    plan_id,
    at,
    command: 'make docs',
    exit_code: 2,
    output: 'error: no theme is set',
  });
  await loop.teach({
    pattern: 'Migrations lock the orders table',
    preventive_checks: ['Add indexes concurrently'],
  });
}

/** A declared plan with two branches, of which the first was reverted. */
export async function recordPlan(loop: Loop): Promise<void> {
  const plan_id = 'speed-up-search';
  await loop.startPlan({ plan_id, task: 'Speed up the order search' });
  const root = (await loop.decisions.latest(plan_id))?.decision_id ?? null;
  const add = (
    decision_id: string,
    parent_decision_id: string | null,
    fields: Partial<DecisionDraft>,
  ) =>
    loop.decisions.record({
      plan_id,
      decision_id,
      parent_decision_id,
      phase: 'execute',
      decision_type: 'implementation_choice',
      question: 'How?',
      chosen_option: decision_id,
      ...fields,
    });
  const strategy = { phase: 'strategize', decision_type: 'strategy_choice' } as const;

  await add('cache', root, {
    ...strategy,
    chosen_option: 'Cache whole result pages',
    confidence_score: 0.4,
  });
  await add('redis', 'cache', { chosen_option: 'Keep the pages in Redis' });
  await add('index', root, {
    ...strategy,
    question: 'Where does the time go?',
    chosen_option: 'Index the date column',
    confidence_score: 0.85,
    context_data: { table: 'orders', latency_ms: 900 },
  });
  await add('brin', 'index', {
    question: 'Which kind of index?',
    chosen_option: 'A BRIN index',
    alternatives_considered: ['A B-tree', 'Monthly partitions'],
    rationale: 'Rows arrive in date order.',
    confidence_score: 0.7,
    context_data: { table: 'orders', latency_ms: 870, rows: 41_000_000 },
  });
  await add('migrate', 'brin', { decision_type: 'tool_invocation', chosen_option: 'make migrate' });
  await loop.observe(
    { plan_id, command: 'make migrate', exit_code: 2, output: 'error: lock timeout' },
    { decision: 'migrate' },
  );
  await add('retry', 'migrate', {
    decision_type: 'error_recovery',
    chosen_option: 'Build it concurrently',
  });
  await add('announce', null, {
    plan_id: 'release-notes',
    chosen_option: 'Mention the index',
    influenced_by: ['brin'],
  });
  await loop.correct({
    decision_id: 'cache',
    mode: 'revert',
    guidance: 'Results must never be stale',
  });
}
