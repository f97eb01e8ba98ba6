import type { DecisionRef } from '../../views';
import { linkTo } from '../route';

export function DecisionLink({ to }: { to: DecisionRef }) {
  return (
    <a class="clip grow" href={linkTo('plans', to.plan_id, to.decision_id)}>
      <span class="faint">#{to.sequence_number}</span> {to.summary}
    </a>
  );
}
