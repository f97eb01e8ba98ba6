import type { Backend } from './backend';

export function servedBackend(settings: string): Backend {
  const { budget, store } = JSON.parse(settings) as { budget: number; store?: string };
  const token = new URLSearchParams(location.search).get('token') ?? '';

  async function ask<View>(name: string, query = {}, init?: RequestInit): Promise<View> {
    const url = `/api/${name}?${new URLSearchParams({ ...query, token })}`;
    const response = await fetch(url, init).catch((cause: unknown) => {
      throw new Error('The viewer has stopped. Run hardwon view again.', { cause });
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as View;
  }
  // Under the page's own policy, some browsers would send the origin as "null".
  const post = <View>(name: string, body: object) =>
    ask<View>(name, {}, { method: 'POST', body: JSON.stringify(body), referrerPolicy: 'origin' });

  return {
    store,
    overview: () => ask('overview'),
    lesson: (id) => ask('lesson', { id }),
    backtest: () => ask('backtest'),
    prompts: () => ask('prompts'),
    plan: (id) => ask('plan', { id }),
    decision: (id) => ask('decision', { id }),
    live: {
      change: (change) => post('change', change),
      trial: (trial) => post('trial', trial),
      budget,
      assemble: (task, budget) => ask('context', { task, budget }),
    },
  };
}
