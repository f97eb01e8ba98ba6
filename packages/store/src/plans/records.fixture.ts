import type { Action, Plan } from '@hardwon/core-types';

export const day = (number: number) => new Date(Date.UTC(2026, 0, number)).toISOString();

export const aPlan = (fields: Partial<Plan> = {}): Plan => ({
  plan_id: 'plan',
  project: 'shop',
  title: null,
  source: 'run',
  imported: false,
  started_at: day(10),
  last_active_at: day(10),
  ...fields,
});

export const anAction = (fields: Partial<Action> = {}): Action => ({
  action_id: 'call',
  project: 'shop',
  plan_id: 'plan',
  decision_id: null,
  at: day(10),
  command: 'make',
  tool: null,
  input: null,
  cwd: null,
  exit_code: 0,
  outcome: 'ok',
  output: '',
  ...fields,
});
