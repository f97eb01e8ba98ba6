import { useState } from 'preact/hooks';
import type { BacktestView } from '../lesson-views';
import { figure } from '../phrasing';
import type { Overview } from '../views';
import { ContextScreen } from './context/context-screen';
import type { Backend } from './data/backend';
import { LessonsScreen } from './lessons/lessons-screen';
import { PlanScreen } from './plans/plan-screen';
import { PlansScreen } from './plans/plans-screen';
import { linkTo } from './route';
import { commandFor } from './shell-quote';
import { toggleTheme } from './theme';
import { Empty } from './ui/empty';
import { Loaded, useLoad, type Load } from './ui/load';
import { useShortcuts } from './ui/use-shortcuts';
import { useRoute, type Router } from './use-route';

export interface ScreenProps {
  backend: Backend;
  overview: Overview;
  backtest: Load<BacktestView | null>;
  router: Router;
  /** Loads the lessons again, after a decision on one. */
  onChanged: () => void;
}

const LIST_KEYS = { '↑ ↓': 'move', '↵': 'open' };

export function App({ backend }: { backend: Backend }) {
  const router = useRoute();
  const { path } = router.route;
  const [screen = 'lessons'] = path;
  const [changes, setChanges] = useState(0);
  const onChanged = () => setChanges((before) => before + 1);
  const overview = useLoad(() => backend.overview(), [changes]);
  // It takes seconds, so it starts once the rest is on screen.
  const has_loaded = overview.value !== undefined;
  const backtest = useLoad(
    async () => (has_loaded ? backend.backtest() : null),
    [has_loaded, changes],
  );
  const lessons = overview.value?.lessons.filter(({ lists }) => lists.includes('lessons'));
  const tabs = [
    { name: 'lessons', title: 'Lessons', total: lessons?.length },
    { name: 'plans', title: 'Plans', total: overview.value?.plans.length },
    ...(backend.live ? [{ name: 'context', title: 'Context', total: undefined }] : []),
  ];
  const keys = {
    ...(screen !== 'context' && LIST_KEYS),
    ...(screen === 'plans' && path.length > 1 && { f: 'next failure' }),
    '/': 'search',
    [`1–${tabs.length}`]: 'screens',
    t: 'theme',
  };
  useShortcuts({
    ...Object.fromEntries(tabs.map(({ name }, at) => [at + 1, () => router.go({ path: [name] })])),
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
            <a key={name} href={linkTo(name)} aria-current={name === screen ? 'page' : undefined}>
              {title}
              {total !== undefined && <small>{figure(total)}</small>}
            </a>
          ))}
        </nav>
        <button class="theme" onClick={toggleTheme} aria-label="Switch between light and dark" />
      </header>
      <main>
        <Loaded load={overview}>
          {(overview) => <Screen {...{ backend, overview, backtest, router, onChanged }} />}
        </Loaded>
      </main>
      <footer class="bar">
        {Object.entries(keys).map(([key, action]) => (
          <span key={key} class="hint">
            <kbd>{key}</kbd> {action}
          </span>
        ))}
        {backend.left_out && <LeftOut sentences={backend.left_out} />}
      </footer>
    </>
  );
}

function Screen(props: ScreenProps) {
  const [screen = 'lessons', id] = props.router.route.path;
  const { live } = props.backend;
  if (screen === 'lessons') return <LessonsScreen {...props} />;
  if (screen === 'plans') return id ? <PlanScreen {...props} /> : <PlansScreen {...props} />;
  if (screen !== 'context')
    return <Empty title="No such screen">The link may have been cut short.</Empty>;
  if (live) return <ContextScreen router={props.router} live={live} />;
  return (
    <Empty title="Context is not in an export" command={commandFor(props.backend, 'view')}>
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
