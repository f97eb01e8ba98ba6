import { count, oneLine, table } from '../../output/layout';
import type { ProjectContext } from './project-context';

const DEPTH_NAMES: Record<number, string> = { 0: 'name', 2: 'outline', 4: 'signature', 9: 'full' };
const DROP_REASONS = {
  budget: 'no room',
  duplicate: 'same text as another',
  overlap: 'already shown',
};
const DROPPED_SHOWN = 15;

type Place = ProjectContext['dropped'][number] | ProjectContext['fragments'][number];

const placeOf = ({ uko_node, start_line, end_line }: Place) =>
  `${oneLine(uko_node.replace('project://', ''), 200)}:${start_line}-${end_line}`;

/** Why each fragment is in, and the best of what was dropped. */
export function explain({ fragments, dropped, strategies, index }: ProjectContext): string {
  const skipped = Object.entries(index.skipped).map(
    ([why, files]) => `${files} ${why.replace('_', ' ').replace('utf8', 'UTF-8')}`,
  );
  const included = fragments.map((fragment) => [
    `  ${placeOf(fragment)}`,
    DEPTH_NAMES[fragment.depth] ?? `depth ${fragment.depth}`,
    String(fragment.tokens).padStart(5),
    fragment.reason ?? '',
  ]);
  const left_out = dropped
    .slice(0, DROPPED_SHOWN)
    .map((fragment) => [`  ${placeOf(fragment)}`, DROP_REASONS[fragment.reason]]);
  return [
    `Index: ${count(index.files, 'file')}, ${index.parsed} parsed now. Not indexed: ${skipped.join(', ') || 'none'}.`,
    `Strategies: ${strategies.map(({ name, status }) => `${name} (${status.replace('_', ' ')})`).join(', ')}.`,
    `Included, best first (${fragments.length}):`,
    table(included),
    `Dropped, best first (${left_out.length} of ${dropped.length}):`,
    table(left_out),
  ]
    .filter(Boolean)
    .join('\n');
}
