import { useState } from 'preact/hooks';
import { count, figure } from '../../phrasing';
import type { Block, DecisionRow, Difference, Trace } from '../../views';
import { Section, Text } from '../ui/text';

/** Blocks shown at first, and added by each click. */
const PAGE = 20;
const TITLE = 'What the agent saw';
const SIGNS = { added: '+', removed: '−', changed: '~' };

export function Seen({ trace, rows }: { trace: Trace | null; rows: DecisionRow[] }) {
  const [wants_all, setWantsAll] = useState(false);
  const blocks = trace ? [...trace.fields, ...trace.messages] : [];
  if (!trace || blocks.length === 0) {
    return (
      <Section title={TITLE}>
        <p class="faint">
          {trace
            ? 'Nothing was recorded.'
            : 'This export leaves it out, with the output, for size.'}
        </p>
      </Section>
    );
  }

  const { from_id, differences, messages } = trace;
  const before = rows.find(({ decision_id }) => decision_id === from_id);
  const is_whole = wants_all || from_id === null;
  return (
    <Section title={TITLE} note={messages.length > 0 && count(messages.length, 'message')}>
      {from_id !== null && (
        <div class="switch">
          <button class="button" aria-pressed={!is_whole} onClick={() => setWantsAll(false)}>
            {count(differences.length, 'change')} since{' '}
            {before ? `#${before.sequence_number}` : 'the step before'}
          </button>
          <button class="button" aria-pressed={is_whole} onClick={() => setWantsAll(true)}>
            Everything
          </button>
        </div>
      )}
      <Blocks key={String(is_whole)} blocks={is_whole ? blocks : differences} />
    </Section>
  );
}

/** The latest ones, since those led to the decision. */
function Blocks({ blocks }: { blocks: (Block & Partial<Difference>)[] }) {
  const [shown, setShown] = useState(PAGE);
  const hidden = Math.max(0, blocks.length - shown);
  if (blocks.length === 0) return <p class="faint">Nothing changed.</p>;
  return (
    <>
      {hidden > 0 && (
        <button class="more" onClick={() => setShown(shown + PAGE)}>
          Show earlier ({figure(hidden)} more)
        </button>
      )}
      {blocks.slice(hidden).map(({ kind, label, text, before }, at) => (
        <div key={hidden + at} class="block">
          <span class="label">
            {kind && (
              <b class={kind} aria-label={kind}>
                {SIGNS[kind]}{' '}
              </b>
            )}
            {label}
          </span>
          {before !== undefined && <Text text={before} tone="failing" />}
          <Text
            text={text}
            tone={kind === 'removed' ? 'failing' : kind === 'changed' ? 'fresh' : ''}
          />
        </div>
      ))}
    </>
  );
}
