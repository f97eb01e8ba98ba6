/** Writes to one plan and one pattern until it is killed, and prints each write that resolved. */
import { writeSync } from 'node:fs';
import { DecisionService } from '@hardwon/decision-hooks';
import { ErrorPatternService } from '@hardwon/error-patterns';
import { anAction } from '../plans/records.fixture';
import { openStore } from '../store';

const [location, name, style] = process.argv.slice(2);
const open = () => openStore(location, { timeout_ms: 60_000 });
let store = await open();

for (let step = 0; ; step++) {
  const decisions = new DecisionService({ repository: store.decisions });
  const patterns = new ErrorPatternService({ repository: store.patterns });
  const label = `${name}.${step}`;
  await decisions.record({
    plan_id: 'shared',
    phase: 'execute',
    decision_type: 'tool_invocation',
    question: label,
    chosen_option: 'write',
    context_data: { messages: ['the same for all', label] },
  });
  writeSync(1, `decision ${label}\n`);

  // A count can't say whose failures it holds, so an action in the writer's own plan vouches for each.
  await store.transaction(async () => {
    await store.plans.addAction(anAction({ action_id: label, plan_id: name }));
    await patterns.recordFailure({ pattern: 'The port is taken', failure: label });
  });
  writeSync(1, `failure ${label}\n`);

  if (style === 'reopening') store = await store.close().then(open);
}
