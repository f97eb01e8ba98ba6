import type { BacktestView } from '../../lesson-views';
import { count, figure } from '../../phrasing';
import { sum } from '../../sum';
import { linkTo } from '../route';
import type { Load } from '../ui/load';

const OUTCOMES: Record<string, [name: string, tone: string]> = {
  failed: ['failed', 'bad'],
  ok: ['worked', 'good'],
};

interface Props {
  load: Load<BacktestView | null>;
  /** By default, all that were tried. */
  ids?: string[];
  /** What it would have done to a call: "stopped". */
  verb: string;
}

/** What a lesson would have said over the stored plans, knowing at each call only what came before. */
export function Backtest({ load: { value, error, is_busy }, ids, verb }: Props) {
  if (is_busy) return <p class="faint">Replaying the stored plans…</p>;
  if (!value) return <p class={error ? 'bad' : 'faint'}>{error ?? 'It is not in this export.'}</p>;
  const records = value.lessons.filter(({ id }) => ids?.includes(id) ?? true);
  const total = (name: 'matched' | 'failed' | 'worked') => sum(records, (one) => one[name]);
  const stored = count(value.calls, 'stored call');
  if (total('matched') === 0)
    return (
      <p class="faint">
        It would have {verb} none of {stored}.
      </p>
    );
  return (
    <>
      <p>
        It would have {verb} {figure(total('matched'))} of {stored}:{' '}
        <b>{figure(total('failed'))} failed</b> and{' '}
        <b class={total('worked') > 0 ? 'caution' : undefined}>{figure(total('worked'))} worked</b>.
      </p>
      <ul class="rows">
        {records
          .flatMap(({ examples }) => examples)
          .map(({ plan_id, call, outcome }, at) => (
            <li key={at}>
              <span class={`label ${OUTCOMES[outcome]?.[1]}`}>
                {OUTCOMES[outcome]?.[0] ?? outcome}
              </span>
              <a class="grow clip" href={linkTo('plans', plan_id)} title={call}>
                <code>{call}</code>
              </a>
            </li>
          ))}
      </ul>
    </>
  );
}
