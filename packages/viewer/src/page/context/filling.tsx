import { count, figure } from '../../phrasing';
import type { CodePlace, ContextView } from '../../views';
import { Empty } from '../ui/empty';
import { Figures, Section } from '../ui/text';

/** Each name covers the depths from its own up to the one above. */
const DEPTHS = { full: 9, signature: 4, outline: 2, name: 0 };
const DROP_REASONS = {
  budget: 'no room',
  duplicate: 'same text as another',
  overlap: 'already shown',
};

const nameDepth = (depth: number) =>
  Object.entries(DEPTHS).find(([, least]) => depth >= least)?.[0] ?? 'name';

export function Filling({ view }: { view: ContextView }) {
  const { budget, tokens, fragments, dropped, dropped_total, index, warnings } = view;
  if (fragments.length + dropped_total === 0) {
    return (
      <Empty title={`Nothing matches in ${count(index.files, 'file')}`}>
        Try words that the code itself would use, such as a function's name or an error's text.
      </Empty>
    );
  }
  const whole = Math.max(
    budget,
    fragments.reduce((sum, fragment) => sum + fragment.tokens, 0),
  );
  return (
    <>
      <Figures
        figures={[
          [`${figure(tokens)} of ${figure(budget)}`, 'Tokens'],
          [figure(fragments.length), 'Fragments'],
          [figure(dropped_total), 'Dropped'],
          [figure(index.files), 'Files searched'],
        ]}
      />
      <div class="budget" role="img" aria-label={`${tokens} of ${budget} tokens`}>
        {fragments.map(({ uko_node, depth, tokens }, at) => (
          <i
            key={at}
            class={nameDepth(depth)}
            title={uko_node}
            style={{ width: `${(100 * tokens) / whole}%` }}
          />
        ))}
      </div>
      <p class="meta">
        {Object.keys(DEPTHS).map((name) => (
          <span key={name} class={`depth ${name}`}>
            {name} {fragments.filter(({ depth }) => nameDepth(depth) === name).length}
          </span>
        ))}
      </p>
      {warnings.map(({ message }) => (
        <p key={message} class="caution">
          {message}
        </p>
      ))}
      <div class="columns">
        <Section title="Included" note="best first">
          {fragments.length === 0 && <p class="faint">Nothing fits in this budget.</p>}
          {fragments.map((fragment, at) => (
            <details key={`${at} ${fragment.uko_node}`} class="fragment">
              <summary>
                <Place {...fragment} />
                <span class={`depth ${nameDepth(fragment.depth)}`}>
                  {nameDepth(fragment.depth)}
                </span>
                <span class="number">{figure(fragment.tokens)}</span>
              </summary>
              {fragment.reason && <p class="faint">{fragment.reason}</p>}
              <div class="text">
                <pre>{fragment.content}</pre>
              </div>
            </details>
          ))}
        </Section>
        <Section
          title="Dropped"
          note={
            dropped.length < dropped_total &&
            `the best ${dropped.length} of ${figure(dropped_total)}`
          }
        >
          {dropped_total === 0 && <p class="faint">All that matched fits.</p>}
          <ul class="rows">
            {dropped.map((fragment, at) => (
              <li key={at}>
                <Place {...fragment} />
                <span class="faint">{DROP_REASONS[fragment.reason]}</span>
              </li>
            ))}
          </ul>
        </Section>
      </div>
    </>
  );
}

function Place({ uko_node, start_line, end_line }: CodePlace) {
  const [path = '', ...symbol] = uko_node.replace('project://', '').split('#');
  // A passage outside any symbol is named by its line, which is shown anyway.
  const name = symbol.join('#').replace(/^L\d+$/, '');
  const name_at = path.lastIndexOf('/') + 1;
  const lines = start_line === undefined ? '' : `:${start_line}-${end_line}`;
  return (
    <code class="grow clip" title={`${path}${lines}`}>
      {path.slice(name_at)}
      <span class="faint">{lines}</span> <b>{name}</b>{' '}
      <span class="faint">{path.slice(0, name_at)}</span>
    </code>
  );
}
