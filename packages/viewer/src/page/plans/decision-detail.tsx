import { count } from '../../phrasing';
import type { DecisionRow, DecisionView, PlanRow } from '../../views';
import type { Backend } from '../data/backend';
import { CopyLink } from '../ui/copy';
import { Loaded, useLoad } from '../ui/load';
import { Section, Text } from '../ui/text';
import { Time } from '../ui/time';
import { Relations } from './relations';
import { Revert } from './revert';
import { Seen } from './seen';
import { Confidence } from './tree-row';

interface Props {
  backend: Backend;
  plan: PlanRow;
  rows: DecisionRow[];
  row: DecisionRow;
}

export function DecisionDetail({ backend, plan, rows, row }: Props) {
  const load = useLoad(
    async () => ({ row, view: await backend.decision(row.decision_id) }),
    [row.decision_id],
  );
  return (
    <div aria-busy={load.is_busy}>
      <Loaded load={load}>
        {(loaded) => (
          <Decision key={loaded.row.decision_id} {...{ backend, plan, rows }} {...loaded} />
        )}
      </Loaded>
    </div>
  );
}

function Decision({ backend, plan, rows, row, view }: Props & { view: DecisionView }) {
  const { statement, trace, dependants } = view;
  const { origin, question, chosen_option, alternatives_considered, rationale, guidance } =
    statement;
  const is_call = row.decision_type === 'tool_invocation';
  const has_failed = row.outcome === 'failed';
  return (
    <>
      <header>
        <p class="meta">
          <b class={`status ${row.phase}`}>{row.phase}</b>
          <span>{row.decision_type.replaceAll('_', ' ')}</span>
          <span>{origin}</span>
          <Time at={statement.created_at} precise />
          {row.confidence_score !== null && <Confidence score={row.confidence_score} />}
        </p>
        <CopyLink to={['plans', row.plan_id, row.decision_id]} />
      </header>
      <h2>
        <span class="faint">#{row.sequence_number}</span> {question}
      </h2>
      <Text
        text={chosen_option}
        tone={`${has_failed ? 'failing' : 'chosen'} ${is_call ? '' : 'prose'}`}
      />
      {rationale && (
        <Section title="Rationale">
          <Text text={rationale} tone="prose bare" />
        </Section>
      )}
      {alternatives_considered.length > 0 && (
        <Section title="Alternatives">
          <ul class="alternatives">
            {alternatives_considered.map((alternative, at) => (
              <li key={at}>{alternative}</li>
            ))}
          </ul>
        </Section>
      )}
      {trace?.action && (
        <Section
          title="Output"
          note={
            <span class={has_failed ? 'bad' : undefined}>
              {row.outcome}
              {trace.action.exit_code !== null && `, exit code ${trace.action.exit_code}`}
            </span>
          }
        >
          <Text text={trace.action.output} from_end={has_failed} />
        </Section>
      )}
      {trace?.result && (
        <Section title="Result">
          <Text text={trace.result} />
        </Section>
      )}
      {guidance && guidance.shown.length + guidance.dropped.length > 0 && (
        <Section
          title="Guidance"
          note={
            guidance.dropped.length > 0 && `${count(guidance.dropped.length, 'item')} did not fit`
          }
        >
          <Text text={guidance.shown.join('\n')} tone="prose" />
        </Section>
      )}
      <Relations {...{ row, rows, statement }} />
      <Seen trace={trace} rows={rows} />
      {row.superseded_by === null && (
        <Revert {...{ backend, row, dependants }} is_imported={plan.imported} />
      )}
    </>
  );
}
