import { DecisionService, MemoryDecisionRepository } from './index';

export const draft = (fields = {}) => ({
  plan_id: 'plan',
  phase: 'execute',
  decision_type: 'tool_invocation',
  question: 'Which tool?',
  chosen_option: 'grep',
  ...fields,
});

export const message = (turn) => ({ role: 'user', content: `turn ${turn} `.padEnd(1000, '.') });
export const conversation = (length) => Array.from({ length }, (_, turn) => message(turn));

/** A service, and the text of every distinct part that it has sent to its repository. */
export function watchedService(options = {}) {
  const repository = new MemoryDecisionRepository();
  const bodies = new Map();
  const add = repository.add.bind(repository);
  repository.add = (entry) => {
    for (const { ref, body } of entry.parts) if (!bodies.has(ref)) bodies.set(ref, body);
    return add(entry);
  };
  return {
    repository,
    service: new DecisionService({ repository, ...options }),
    stored: () => [...bodies.values()].join(''),
  };
}

export async function roundTrip(service, context_data) {
  const { decision_id, context_snapshot } = await service.record(draft({ context_data }));
  return { ...(await service.context(decision_id)), ...context_snapshot };
}
