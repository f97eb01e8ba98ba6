import { figure } from '../phrasing';
import type { Overview } from '../views';
import { ContextScreen } from './context/context-screen';
import type { Backend } from './data/backend';
import { LessonsScreen } from './lessons/lessons-screen';
import { PlanScreen } from './plans/plan-screen';
import { PlansScreen } from './plans/plans-screen';
import { toHash, type Route } from './route';
import { Empty } from './ui/empty';
import { Loaded, useLoad } from './ui/load';
import { useShortcuts } from './ui/use-shortcuts';
import { useRoute, type Select } from './use-route';

export interface ScreenProps {
  backend: Backend;
  overview: Overview;
  route: Route;
  select: Select;
}

const LIST_KEYS = { '↑ ↓': 'move', '↵': 'open' };

function toggleTheme(): void {
  const { style } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  style.colorScheme = (style.colorScheme || system) === 'dark' ? 'light' : 'dark';
}

export function App({ backend }: { backend: Backend }) {
  const [route, select] = useRoute();
  const [screen = 'lessons'] = route;
  const overview = useLoad(() => backend.overview(), []);
  const tabs = [
    { name: 'lessons', title: 'Lessons', total: overview.value?.lessons.length },
    { name: 'plans', title: 'Plans', total: overview.value?.plans.length },
    ...(backend.code ? [{ name: 'context', title: 'Context', total: undefined }] : []),
  ];
  const keys = {
    ...(screen !== 'context' && LIST_KEYS),
    ...(screen === 'plans' && route.length > 1 && { f: 'next failure' }),
    '/': 'search',
    [`1–${tabs.length}`]: 'screens',
    t: 'theme',
  };
  useShortcuts({
    ...Object.fromEntries(
      tabs.map(({ name }, at) => [at + 1, () => (location.hash = toHash(name))]),
    ),
    t: toggleTheme,
    '/': () => document.querySelector<HTMLElement>('[data-search]')?.focus(),
  });

  return (
    <>
      <header class="bar">
        <span class="brand">hardwon</span>
        <span class="project clip">{overview.value?.name}</span>
        <nav aria-label="Screens">
          {tabs.map(({ name, title, total }) => (
            <a key={name} href={toHash(name)} aria-current={name === screen ? 'page' : undefined}>
              {title}
              {total !== undefined && <small>{figure(total)}</small>}
            </a>
          ))}
        </nav>
        <button class="theme" onClick={toggleTheme} aria-label="Switch between light and dark" />
      </header>
      <main>
        <Loaded load={overview}>
          {(overview) => <Screen {...{ backend, overview, route, select }} />}
        </Loaded>
      </main>
      <footer class="bar">
        {Object.entries(keys).map(([key, action]) => (
          <span key={key} class="hint">
            <kbd>{key}</kbd> {action}
          </span>
        ))}
        {backend.left_out ? (
          <LeftOut sentences={backend.left_out} />
        ) : (
          <span class="mode">Read-only</span>
        )}
      </footer>
    </>
  );
}

function Screen(props: ScreenProps) {
  const [screen = 'lessons', id] = props.route;
  const { code } = props.backend;
  if (screen === 'lessons') return <LessonsScreen {...props} />;
  if (screen === 'plans')
    return id ? <PlanScreen key={id} {...props} /> : <PlansScreen {...props} />;
  if (screen !== 'context')
    return <Empty title="No such screen">The link may have been cut short.</Empty>;
  if (code) return <ContextScreen {...props} code={code} />;
  return (
    <Empty title="Context is not in an export" command="hardwon view">
      It searches the project's files, so it works only where they are.
    </Empty>
  );
}

function LeftOut({ sentences }: { sentences: string[] }) {
  return (
    <details class="mode">
      <summary>What this export leaves out ({sentences.length})</summary>
      <ul>
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </details>
  );
}
