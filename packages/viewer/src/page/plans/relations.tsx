import type { DecisionRow, Statement } from '../../views';
import { linkTo } from '../route';
import { Section } from '../ui/text';
import { DecisionLink } from './decision-link';

interface Props {
  row: DecisionRow;
  rows: DecisionRow[];
  statement: Statement;
}

/** The decisions, plans and resources that this one is tied to, other than by the tree. */
export function Relations({ row, rows, statement: { correction, resources, detached } }: Props) {
  const link = (id: string) => {
    const other = rows.find(({ decision_id }) => decision_id === id);
    return other ? <DecisionLink to={other} /> : <code class="clip">{id}</code>;
  };
  const relations = [
    ...(row.superseded_by === null
      ? []
      : [{ label: 'Superseded by', item: link(row.superseded_by) }]),
    ...(correction
      ? [
          {
            label: correction.mode === 'revert' ? 'Reverts' : 'Adds to',
            item: link(correction.decision_id),
          },
        ]
      : []),
    ...row.influenced_by.map((id) => ({ label: 'Influenced by', item: link(id) })),
    ...row.child_plan_ids.map((id) => ({
      label: 'Spawns',
      item: (
        <a class="clip" href={linkTo('plans', id)}>
          {id}
        </a>
      ),
    })),
    ...resources.map((id) => ({ label: 'Resource', item: <code class="clip">{id}</code> })),
    ...(detached ? [{ label: 'Detached', item: <span>{detached}</span> }] : []),
  ];
  if (relations.length === 0) return null;
  return (
    <Section title="Related">
      <ul class="rows wide">
        {relations.map(({ label, item }, at) => (
          <li key={at}>
            <span class="label">{label}</span>
            {item}
          </li>
        ))}
      </ul>
    </Section>
  );
}
