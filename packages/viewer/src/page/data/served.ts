import type { Backend } from './backend';

export function servedBackend(settings: string): Backend {
  const { budget } = JSON.parse(settings) as { budget: number };
  const token = new URLSearchParams(location.search).get('token') ?? '';

  async function get<View>(name: string, query: Record<string, string> = {}): Promise<View> {
    const response = await fetch(`/api/${name}?${new URLSearchParams({ ...query, token })}`).catch(
      (cause: unknown) => {
        throw new Error('The viewer has stopped. Run hardwon view again.', { cause });
      },
    );
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as View;
  }

  return {
    overview: () => get('overview'),
    lesson: (id) => get('lesson', { id }),
    plan: (id) => get('plan', { id }),
    decision: (id) => get('decision', { id }),
    code: { budget, assemble: (task, budget) => get('context', { task, budget }) },
  };
}
