import { concealFolders, createLoop } from '@hardwon/loop';
import { exportPage } from './export/export-page';
import { exportedBackend } from './page/data/exported';
import { serveViewer } from './server/serve';

export const FOLDERS = { root: '/home/ada/shop', home: '/home/ada' };
export const page = { script: '', style: '' };

/** A project in memory: its loop to write with, and the source that the viewer reads. */
export function createProject() {
  const loop = createLoop({ project: 'shop', ...FOLDERS });
  const source = {
    name: 'shop',
    project: 'shop',
    decisions: loop.decisions,
    patterns: loop.patterns,
    actions: loop.plans,
    lessons: () => loop.patterns.list({ project: 'shop' }),
    heeding: async () => (await loop.stats()).by_lesson,
    prompts: () => loop.listPrompts(),
    redact: (text) => concealFolders(text, FOLDERS),
    plans: async () =>
      (await loop.decisions.plans()).map(({ last_at, ...counts }) => ({
        ...counts,
        title: null,
        source: null,
        imported: false,
        last_active_at: last_at,
        actions: 0,
        failed_actions: 0,
      })),
  };
  const decide = (decision_id, fields = {}) =>
    loop.decisions.record({
      decision_id,
      plan_id: 'plan',
      phase: 'execute',
      decision_type: 'implementation_choice',
      question: 'How?',
      chosen_option: `Option ${decision_id}`,
      ...fields,
    });
  return { loop, source, decide };
}

/** A chain of decisions, each of which saw one more message than the last. */
export async function converse(
  { decide },
  plan_id,
  length,
  say = (at) => `This is message ${at} of ${plan_id}.`,
) {
  for (let at = 0; at < length; at++) {
    const to = at === 0 ? null : `${plan_id}-${at - 1}`;
    const context_append = { to, messages: [{ role: 'user', content: say(at) }] };
    await decide(`${plan_id}-${at}`, { plan_id, parent_decision_id: to, context_append });
  }
}

const backtest = async () => ({ calls: 0, lessons: [] });

/** Exports the project, and reads the file as the page does. */
export async function openExport(source, options = {}) {
  const exported = await exportPage({ page, source, backtest, ...options });
  const block = (id) => exported.html.split(`id="${id}">`)[1].split('</script>')[0];
  return { ...exported, backend: exportedBackend(block('texts'), block('bundle')) };
}

export async function serve(source, { port, ...live } = {}) {
  const project = { read: (work) => work(source), backtest, budget: 100, ...live };
  const server = await serveViewer({ page, project, port });
  const get = (path, query = {}, init = {}) => {
    const url = new URL(server.url);
    url.pathname = path;
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    return fetch(url, init);
  };
  return { ...server, get };
}
