import type { LessonView } from '../../lesson-views';
import type { PlanRow } from '../../views';
import { linkTo } from '../route';
import { Time } from '../ui/time';

const TONES: Record<LessonView['evidence'][number]['event'], string> = {
  failed: 'bad',
  ignored: 'bad',
  regressed: 'bad',
  fixed: 'good',
  worked: 'good',
  retired: 'good',
  corrected: 'caution',
  warned: 'info',
  reminded: 'info',
  blocked: 'info',
};

/** Each event links to the decision behind it, or to its plan, if that plan is here. */
export function Evidence({ evidence, plans }: Pick<LessonView, 'evidence'> & { plans: PlanRow[] }) {
  if (evidence.length === 0) return <p class="faint">It has come up in no plan yet.</p>;
  const titles = new Map(plans.map(({ plan_id, title }) => [plan_id, title]));
  return (
    <ul class="rows">
      {evidence.map(({ plan_id, decision_id, event, count, detail, at }, index) => (
        <li key={index}>
          <span class={`label ${TONES[event]}`}>
            {event}
            {count > 1 && ` ×${count}`}
          </span>
          <a
            class="grow clip"
            title={`Plan ${plan_id}`}
            href={
              titles.has(plan_id)
                ? linkTo('plans', plan_id, ...(decision_id ? [decision_id] : []))
                : undefined
            }
          >
            {TONES[event] === 'info' || detail === '' ? (
              (titles.get(plan_id) ?? plan_id)
            ) : (
              <code>{detail}</code>
            )}
          </a>
          <span class="faint">
            <Time at={at} />
          </span>
        </li>
      ))}
    </ul>
  );
}
