import { useState } from 'preact/hooks';
import { count } from '../../phrasing';
import type { DecisionRow, DecisionView } from '../../views';
import type { Backend } from '../data/backend';
import { commandFor, quote } from '../shell-quote';
import { Command } from '../ui/copy';
import { Section } from '../ui/text';
import { DecisionLink } from './decision-link';

interface Props extends Pick<DecisionView, 'dependants'> {
  backend: Backend;
  row: DecisionRow;
  is_imported: boolean;
}

export function Revert({ backend, row, dependants: { total, first }, is_imported }: Props) {
  const [guidance, setGuidance] = useState('');
  const mode = is_imported ? '--mode append --keep-as-lesson' : '--mode revert';
  const others = count(total, 'decision');
  return (
    <Section title={is_imported ? 'Correct' : 'Revert'}>
      {is_imported ? (
        <p>
          This plan was observed from outside and can't be run again, so nothing can be reverted. A
          correction teaches later plans.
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
        placeholder="What should the agent do instead?"
        value={guidance}
        onInput={({ currentTarget }) => setGuidance(currentTarget.value)}
      />
      {guidance.trim() === '' ? (
        <p class="faint">Type your guidance to get a command to copy.</p>
      ) : (
        <Command
          text={commandFor(
            backend,
            'correct',
            row.decision_id,
            mode,
            '--guidance',
            quote(guidance.trim()),
          )}
        />
      )}
    </Section>
  );
}
