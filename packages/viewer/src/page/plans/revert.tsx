import { useState } from 'preact/hooks';
import { count } from '../../phrasing';
import type { DecisionRow, DecisionView } from '../../views';
import { commandFor, quote } from '../shell-quote';
import { Command } from '../ui/copy';
import { Section } from '../ui/text';
import { DecisionLink } from './decision-link';

const PLACEHOLDER = 'What to do instead';

interface Props extends Pick<DecisionView, 'dependants'> {
  row: DecisionRow;
  is_imported: boolean;
}

export function Revert({ row, dependants: { total, first }, is_imported }: Props) {
  const [guidance, setGuidance] = useState('');
  const mode = is_imported ? '--mode append --keep-as-lesson' : '--mode revert';
  const others = count(total, 'decision');
  return (
    <Section title="Revert">
      {is_imported ? (
        <p>
          This plan was observed from outside and can't be run again, so a revert would supersede
          nothing{total > 0 && `, not even the ${others} that followed from this one`}. A correction
          can still teach later plans.
        </p>
      ) : (
        <>
          <p>
            A revert would supersede this decision
            {total > 0 ? ` and ${others} built on it:` : ' alone.'}
          </p>
          <ul class="rows">
            {first.map((other) => (
              <li key={other.decision_id}>
                <DecisionLink to={other} />
                {other.plan_id !== row.plan_id && <span class="faint">in another plan</span>}
              </li>
            ))}
            {total > first.length && (
              <li class="faint">and {count(total - first.length, 'other')}</li>
            )}
          </ul>
        </>
      )}
      <input
        aria-label="Guidance"
        placeholder={PLACEHOLDER}
        value={guidance}
        onInput={({ currentTarget }) => setGuidance(currentTarget.value)}
      />
      <Command
        text={commandFor(
          'correct',
          row.decision_id,
          mode,
          `--guidance ${quote(guidance.trim() || PLACEHOLDER)}`,
        )}
      />
    </Section>
  );
}
