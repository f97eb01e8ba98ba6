import { expect, test } from '@jest/globals';
import { draft } from '../drafts.fixture';
import { DecisionService } from '../index';

test('the step before is the parent, or else the nearest earlier decision with a context', async () => {
  const service = new DecisionService();
  await service.record(draft({ decision_id: 'first', context_data: [1] }));
  await service.record(draft({ decision_id: 'second', context_data: [1, 2] }));
  await service.record(draft({ decision_id: 'blind' }));
  await service.record(
    draft({
      decision_id: 'after',
      parent_decision_id: 'blind',
      context_data: [1, 2],
      actor_state: 7,
    }),
  );
  await service.record(
    draft({ decision_id: 'child', parent_decision_id: 'first', context_data: [1] }),
  );

  expect(await service.diffContexts({ to: 'first' })).toMatchObject({
    from: null,
    changes: [{ kind: 'added', after: [1] }],
  });
  expect(await service.diffContexts({ to: 'after' })).toMatchObject({
    from: 'second',
    changes: [{ path: 'actor_state', after: 7 }],
  });
  expect(await service.diffContexts({ to: 'child' })).toMatchObject({ from: 'first', changes: [] });
});
