import { isSameFile } from '../../calls/place';
import type { FileEdit, Call } from '../../calls/call';
import { diagnostics, sources } from './open-diagnostics';
import type { PlanState } from '../../engine/plan-state';
import { changesOf, tidy, type Change } from './changes';
import { numberedLines } from './source-lines';

/** These bound a plan's state, which are rewritten at every call. */
const MOST_CHANGES = 8;
const LONGEST_KEPT_SOURCE = 3000;

const AUTOFIX = /(?:^| |:)(?:--)?(?:fix|write|autocorrect)\b/;
const CHECKER_SETTINGS =
  /(?:^|\/)(?:\.?(?:eslint|golangci|ruff|flake8|pylintrc|clippy|biome|rubocop|mypy|tsconfig)[^/]*|pyproject\.toml|setup\.cfg)$/;

/** Follows what a call read or changed in the files that have open diagnostics. */
export function followFiles(state: PlanState, call: Call, output: string): void {
  const about = (path: string) =>
    diagnostics.of(state).filter((open) => isSameFile(open.path, path));
  const autofixes = call.role === 'work' && AUTOFIX.test([call.head, ...call.marks].join(' '));
  if (autofixes || call.edits.some(({ path }) => CHECKER_SETTINGS.test(path))) {
    for (const open of diagnostics.of(state)) open.confounded = true;
  }
  const shown = call.role === 'inspect' && call.paths.length === 1 ? call.paths : [];
  for (const open of shown.flatMap(about)) {
    if (open.source || open.changes.length > 0 || !open.line_number) continue;
    const plain =
      call.text === `cat ${call.operands[0]}`
        ? output.split('\n')[open.line_number - 1]
        : undefined;
    open.source = numberedLines(output).get(open.line_number) ?? (plain && tidy(plain));
  }
  for (const edit of call.edits) {
    for (const open of about(edit.path)) {
      const changes = [...open.changes, ...changesOf(edit, open, numberedLines(output))];
      const sure = (change: Change) => Number(change.on_line === true);
      open.changes = changes.sort((a, b) => sure(a) - sure(b)).slice(-MOST_CHANGES);
    }
    keepSource(state, edit);
  }
}

function keepSource(state: PlanState, { path, before, after = '' }: FileEdit): void {
  const known = sources.of(state).find((file) => file.path === path)?.text;
  const edited = before && known?.includes(before) ? known.replace(before, () => after) : undefined;
  const text = before === undefined ? after : edited;
  const kept =
    text && text.length <= LONGEST_KEPT_SOURCE ? [{ path, text, counted: state.calls }] : [];
  sources.replace(state, (file) => file.path === path, ...kept);
}
