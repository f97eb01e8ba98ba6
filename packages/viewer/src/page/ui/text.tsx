import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../phrasing';

/** What a long text shows until it is opened. */
const PREVIEW = { lines: 10, characters: 800 };

/** A sentence in which backticks mark code. */
export function Prose({ text }: { text: string }) {
  const parts = text.split(/`([^`]+)`/);
  return <>{parts.map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}</>;
}

export function Text({ text, tone = '' }: { text: string; tone?: string }) {
  const [is_open, setOpen] = useState(false);
  const whole = text.trimEnd();
  const preview = whole.slice(0, PREVIEW.characters).split('\n', PREVIEW.lines).join('\n');
  return (
    <div class={`text ${tone}`}>
      <pre>{(is_open ? whole : preview) || <i>Nothing</i>}</pre>
      {preview !== whole && (
        <button class="more" aria-expanded={is_open} onClick={() => setOpen(!is_open)}>
          {is_open ? 'Show less' : `Show ${count(whole.length - preview.length, 'more character')}`}
        </button>
      )}
    </div>
  );
}

interface SectionProps {
  title: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, note, children }: SectionProps) {
  return (
    <section aria-label={title}>
      <h3>
        {title} {note && <small>{note}</small>}
      </h3>
      {children}
    </section>
  );
}

export function Figures({ figures }: { figures: [value: string, label: string, tone?: string][] }) {
  return (
    <dl class="figures">
      {figures.map(([value, label, tone]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class={tone}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
