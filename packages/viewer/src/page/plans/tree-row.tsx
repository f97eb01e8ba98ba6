import type { DecisionRow } from '../../views';

export const ROW_HEIGHT = 30;
const LANE_WIDTH = 16;
const MIDDLE = ROW_HEIGHT / 2;

const TYPE_NAMES: Record<DecisionRow['decision_type'], string> = {
  prompt_definition: 'task',
  invariant_enforced: 'invariant',
  strategy_choice: 'strategy',
  implementation_choice: 'approach',
  tool_invocation: 'call',
  error_recovery: 'recovery',
  validation_response: 'validation',
  resource_selection: 'resource',
  subplan_spawn: 'subplan',
  subplan_parallel_spawn: 'subplans',
  user_intervention: 'prompt',
};

/** The classes that colour a decision. */
export function toneOf({
  phase,
  outcome,
  decision_type,
  is_correction,
  superseded_by,
}: DecisionRow): string {
  const typed = is_correction ? 'correction' : 'prompt';
  const kind = decision_type === 'user_intervention' ? typed : phase;
  const tone = outcome === 'failed' || outcome === 'refused' ? outcome : kind;
  return superseded_by === null ? tone : `${tone} superseded`;
}

/** @param is_alone true among search results, where its neighbours aren't its kin. */
export function TreeRow({ row, is_alone }: { row: DecisionRow; is_alone: boolean }) {
  const { outcome, confidence_score, phase, decision_type } = row;
  return (
    <div class={`decision ${toneOf(row)}`}>
      <span class="number">{row.sequence_number}</span>
      <Graph {...(is_alone ? { ...row, lane: 0, joint: 'root', rails: 0 } : row)} />
      <span class="type" title={`${phase}: ${decision_type}`}>
        {row.is_correction ? 'correction' : TYPE_NAMES[decision_type]}
      </span>
      <span class={decision_type === 'tool_invocation' ? 'clip grow mono' : 'clip grow'}>
        {row.summary}
      </span>
      {row.superseded_by !== null && <span class="badge">superseded</span>}
      {(outcome === 'failed' || outcome === 'refused') && (
        <span class={`badge ${outcome}`}>{outcome}</span>
      )}
      {confidence_score !== null && <Confidence score={confidence_score} />}
    </div>
  );
}

export function Confidence({ score }: { score: number }) {
  return (
    <span class="confidence" title="Confidence">
      <meter value={score} low={0.5} optimum={1} aria-label="Confidence" />{' '}
      {Math.round(score * 100)}%
    </span>
  );
}

/** A diamond is a decision of the strategize phase; a circle is one of the execute phase. */
function Graph({ lane, joint, rails, phase }: DecisionRow) {
  const across = (at: number) => (at + 0.5) * LANE_WIDTH;
  const x = across(lane);
  const lines = Array.from({ length: lane + 1 }, (_, at) =>
    rails & (1 << at) ? `M${across(at)} ${at === lane ? MIDDLE : 0}V${ROW_HEIGHT}` : '',
  );
  if (joint === 'trunk') lines.push(`M${x} 0V${MIDDLE}`);
  if (joint === 'branch') lines.push(`M${across(lane - 1)} 0q0 ${MIDDLE} ${LANE_WIDTH} ${MIDDLE}`);
  return (
    <svg width={(lane + 1) * LANE_WIDTH} height={ROW_HEIGHT} role="img" aria-label={phase}>
      <path class="rail" d={lines.join('')} />
      {phase === 'strategize' ? (
        <path class="node" d={`M${x} ${MIDDLE - 5.5}l5.5 5.5-5.5 5.5-5.5-5.5z`} />
      ) : (
        <circle class="node" cx={x} cy={MIDDLE} r={3.5} />
      )}
    </svg>
  );
}
