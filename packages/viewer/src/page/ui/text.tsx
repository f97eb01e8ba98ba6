import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../phrasing';

/** What a long text shows until it is opened. */
const PREVIEW = { lines: 10, characters: 800 };

/** A sentence in which backticks mark code. Inside a span, a look-alike stands for one. */
export function Prose({ text }: { text: string }) {
  const parts = text.split(/`([^`]+)`/);
  return (
    <>
      {parts.map((part, at) =>
        at % 2 === 1 ? <code key={at}>{part.replaceAll('ˋ', '`')}</code> : part,
      )}
    </>
  );
}

interface TextProps {
  text: string;
  tone?: string;
  /** Previews its end, where a failure's cause usually is. */
  from_end?: boolean;
}

export function Text({ text, tone = '', from_end = false }: TextProps) {
  const [is_open, setOpen] = useState(false);
  const whole = text.trimEnd();
  const { characters, lines } = PREVIEW;
  const preview = from_end
    ? whole.slice(-characters).split('\n').slice(-lines).join('\n')
    : whole.slice(0, characters).split('\n', lines).join('\n');
  const hidden = count(
    whole.length - preview.length,
    from_end ? 'earlier character' : 'more character',
  );
  return (
    <div class={`text ${tone}`}>
      <pre>{(is_open ? whole : preview) || <i>Nothing</i>}</pre>
      {preview !== whole && (
        <button class="more" aria-expanded={is_open} onClick={() => setOpen(!is_open)}>
          {is_open ? 'Show less' : `Show ${hidden}`}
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
