import {
  captureContextSnapshot,
  DecisionService,
  ExecutePhaseDecisionHook,
  MemoryDecisionRepository,
} from '@hardwon/decision-hooks';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { describeConformance, describeEngines } from '../conformance/engines.fixture';

const draft = (fields = {}) => ({
  plan_id: 'plan',
  phase: 'execute',
  decision_type: 'tool_invocation',
  question: 'Which tool?',
  chosen_option: 'grep',
  ...fields,
});
const talk = (length) =>
  Array.from({ length }, (_, turn) => ({ role: 'user', content: `${turn} `.repeat(200) }));
const ids = (decisions) => decisions.map(({ decision_id }) => decision_id);
const revert = (service, { decision_id }) =>
  service.correct({ decision_id, mode: 'revert', guidance: 'Use rg' });

const sources = {
  memory: () => new MemoryDecisionRepository(),
  stored: (store) => store.decisions,
};

describeConformance('A decision repository', sources, (create) => {
  const open = async () => new DecisionService({ repository: await create() });

  test('returns every field as it was given, NUL and lone surrogates included', async () => {
    const service = await open();
    const odd = 'a\0b\ud800c\uffff0041';
    const context_data = { [odd]: [odd, odd.repeat(100)] };
    const fields = {
      plan_id: odd,
      key: odd,
      question: odd,
      chosen_option: odd,
      rationale: odd,
      parent_decision_id: odd,
    };
    const lists = {
      alternatives_considered: [odd, ''],
      influenced_by: [odd],
      child_plan_ids: [odd],
    };
    const rest = {
      confidence_score: 0.1 + 0.2,
      guidance: { shown: [odd], dropped: ['b'] },
      origin: 'observed',
      metadata: { [odd]: [odd] },
      duration_ms: 12.5,
      trace_id: 'c0ffee',
    };
    const decision = await service.record(
      draft({
        ...fields,
        ...lists,
        ...rest,
        context_data,
        actor_state: odd,
        result: [odd],
        relevant_resources: [odd],
      }),
    );

    expect(decision).toMatchObject({ ...fields, ...lists, ...rest });
    expect(await service.list(odd)).toEqual([decision]);
    expect(await service.explain(decision.decision_id)).toMatchObject({
      decision,
      context_data,
      actor_state: odd,
      result: [odd],
    });
    expect(await service.get('unknown')).toBeUndefined();
  });

  test('returns any JSON context, with its keys in order', async () => {
    const service = await open();
    const json = fc.jsonValue({ stringUnit: 'binary', depthSize: 'medium' });
    const property = fc.asyncProperty(
      fc.array(json, { maxLength: 30, size: 'max' }),
      async (context_data) => {
        const { decision_id } = await service.record(draft({ context_data }));
        expect(JSON.stringify((await service.context(decision_id)).context_data)).toBe(
          JSON.stringify(context_data),
        );
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 30 });
  });

  test('holds a context of over 16 MB, in more parts than one statement takes', async () => {
    const service = await open();
    const messages = Array.from({ length: 1100 }, (_, turn) => String(turn).padEnd(16_000, '.'));
    await service.record(draft({ context_data: messages }));
    messages.shift();
    const { decision_id } = await service.record(draft({ context_data: messages }));
    expect((await service.context(decision_id)).context_data.join() === messages.join()).toBe(true);
  });

  test('numbers concurrent decisions without gaps, plan by plan', async () => {
    const repository = await create();
    const record = (plan_id) =>
      new DecisionService({ repository }).record(draft({ plan_id, context_data: talk(3) }));
    await Promise.all([...'abababaaaa'].map(record));
    expect((await repository.list('a')).map((decision) => decision.sequence_number)).toEqual([
      1, 2, 3, 4, 5, 6, 7,
    ]);
    expect((await repository.latest('b')).sequence_number).toBe(3);
    expect(await repository.latest('c')).toBeUndefined();
  });

  test('lets a writer with no memory append to a conversation', async () => {
    const repository = await create();
    const messages = talk(40);
    let last;
    for (const message of messages) {
      const context_append = { to: last?.decision_id ?? null, messages: [message] };
      last = await new DecisionService({ repository }).record(draft({ context_append }));
    }
    expect(last.context_snapshot).toEqual(captureContextSnapshot({ context_data: { messages } }));
    expect(
      (await new DecisionService({ repository }).context(last.decision_id)).context_data,
    ).toEqual({ messages });
  });

  test('stores nothing of an entry that it refuses, or whose revert fails', async () => {
    const repository = await create();
    const first = await new DecisionService({ repository }).record(draft());
    const parts = [{ ref: 'new', body: '1', children: [], previous: null, list_hash: null }];
    const entry = { decision: { ...first, decision_id: 'other' }, parts, reused: [] };

    expect(await repository.add({ ...entry, reused: ['gone'] })).toBe('missing_part');
    expect(await repository.add({ ...entry, decision: first })).toBe('duplicate_id');
    await expect(
      repository.add({ ...entry, supersedes: () => Promise.reject(new Error('no')) }),
    ).rejects.toThrow('no');
    expect(await repository.list('plan')).toEqual([first]);
    expect(await repository.getPart('new')).toBeUndefined();
  });

  test('lets one prompt stand in a plan, even in a race', async () => {
    const service = await open();
    const prompt = () =>
      service.record(draft({ phase: 'strategize', decision_type: 'prompt_definition' }));
    const outcomes = await Promise.allSettled([prompt(), prompt(), prompt()]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual([
      'fulfilled',
      'rejected',
      'rejected',
    ]);
    await revert(service, await service.latest('plan'));
    await expect(prompt()).resolves.toMatchObject({ sequence_number: 3 });
  });

  test('lets a revert reach other plans, and children recorded before their parent', async () => {
    const service = await open();
    const early = await service.record(draft({ plan_id: 'early', parent_decision_id: 'late' }));
    const target = await service.record(draft({ decision_id: 'late', child_plan_ids: ['child'] }));
    const child = await service.record(draft({ plan_id: 'child' }));
    const swayed = await service.record(
      draft({ plan_id: 'far', influenced_by: [child.decision_id] }),
    );
    const apart = await service.record(draft({ plan_id: 'far' }));

    const { superseded, intervention } = await revert(service, target);
    expect(superseded.toSorted()).toEqual(ids([early, target, child, swayed]).sort());
    expect(await service.list('far')).toEqual([
      { ...swayed, superseded_by: intervention.decision_id },
      apart,
    ]);
    expect(await service.corrections('plan')).toEqual([intervention]);
  });

  test('lets only one of two reverts of a decision through', async () => {
    const service = await open();
    const target = await service.record(draft());
    const outcomes = await Promise.allSettled([revert(service, target), revert(service, target)]);
    expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual([
      'already_superseded',
      undefined,
    ]);
    expect(await service.list('plan')).toHaveLength(2);
  });

  test('finds a step by its key, within its plan', async () => {
    const recorder = await open();
    const run = (plan_id, result) =>
      new ExecutePhaseDecisionHook({ recorder, plan_id }).decide(draft(), () => ({
        chosen_option: 'grep',
        result,
      }));
    await run('a', 1);
    expect(await run('a', 2)).toMatchObject({ replayed: true, result: 1 });
    expect(await run('b', 3)).toMatchObject({ replayed: false, result: 3 });
  });

  test('finds ids by prefix, with no wildcards', async () => {
    const repository = await create();
    for (const decision_id of ['ab', 'a%', 'abc', 'Ab', 'b'])
      await new DecisionService({ repository }).record(draft({ decision_id }));
    expect(await repository.findIds('a', 2)).toEqual(['a%', 'ab']);
    expect(await repository.findIds('ab', 9)).toEqual(['ab', 'abc']);
    expect(await repository.findIds('a%', 9)).toEqual(['a%']);
  });

  test('sums up each plan, the latest first', async () => {
    const service = await open();
    const [early, late] = ['2020-01-01T00:00:00.000Z', '2020-02-01T00:00:00.000Z'];
    for (const created_at of [late, early])
      await service.record(draft({ plan_id: 'old', created_at }));
    const { intervention } = await revert(
      service,
      await service.record(draft({ created_at: early })),
    );
    expect(await service.plans()).toEqual([
      {
        plan_id: 'plan',
        decisions: 2,
        superseded: 1,
        corrections: 1,
        first_at: early,
        last_at: intervention.created_at,
      },
      {
        plan_id: 'old',
        decisions: 2,
        superseded: 0,
        corrections: 0,
        first_at: early,
        last_at: late,
      },
    ]);
  });
});

describeEngines('A writer', (engine) => {
  test('sends again the parts that a rollback took away', async () => {
    const store = await engine.open();
    const service = new DecisionService({ repository: store.decisions });
    const undone = store.transaction(async () => {
      await service.record(draft({ context_data: talk(20) }));
      throw new Error('undo');
    });
    await expect(undone).rejects.toThrow('undo');

    const { decision_id } = await service.record(draft({ context_data: talk(21) }));
    expect((await service.context(decision_id)).context_data).toEqual(talk(21));
  });
});
