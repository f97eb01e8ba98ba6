import { fileTypeOf, isSameFile } from '../../steps/place';
import type { FileEdit, Step } from '../../steps/step';
import { remember, type Notes } from '../notes';
import { changesOf, tidy, type Change } from './changes';
import { numberedLines } from './source-lines';

/** These bound a plan's notes, which are rewritten at every call. */
const MOST_CHANGES = 8;
const KEPT_SOURCES = 3;
const LONGEST_KEPT_SOURCE = 3000;

const AUTOFIX = /(?:^| |:)(?:--)?(?:fix|write|autocorrect)\b/;
const CHECKER_SETTINGS =
  /(?:^|\/)(?:\.?(?:eslint|golangci|ruff|flake8|pylintrc|clippy|biome|rubocop|mypy|tsconfig)[^/]*|pyproject\.toml|setup\.cfg)$/;

/** Follows what a step read or changed in the files that have open diagnostics. */
export function followFiles(notes: Notes, step: Step, output: string): void {
  const about = (path: string) => notes.diagnostics.filter((open) => isSameFile(open.path, path));
  const autofixes = step.role === 'work' && AUTOFIX.test([step.head, ...step.marks].join(' '));
  if (autofixes || step.edits.some(({ path }) => CHECKER_SETTINGS.test(path))) {
    for (const open of notes.diagnostics) open.confounded = true;
  }
  const shown = step.role === 'inspect' && step.paths.length === 1 ? step.paths : [];
  for (const open of shown.flatMap(about)) {
    if (open.source || open.changes.length > 0 || !open.line_number) continue;
    const plain =
      step.text === `cat ${step.operands[0]}`
        ? output.split('\n')[open.line_number - 1]
        : undefined;
    open.source = numberedLines(output).get(open.line_number) ?? (plain && tidy(plain));
  }
  for (const edit of step.edits) {
    for (const open of about(edit.path)) {
      const changes = [...open.changes, ...changesOf(edit, open, numberedLines(output))];
      const sure = (change: Change) => Number(change.on_line === true);
      open.changes = changes.sort((a, b) => sure(a) - sure(b)).slice(-MOST_CHANGES);
    }
    keepSource(notes, edit);
    notes.edited_types = remember(notes.edited_types, fileTypeOf(edit.path));
  }
}

function keepSource(notes: Notes, { path, before, after = '' }: FileEdit): void {
  const known = notes.sources.find((file) => file.path === path)?.text;
  const edited = before && known?.includes(before) ? known.replace(before, () => after) : undefined;
  const text = before === undefined ? after : edited;
  notes.sources = notes.sources.filter((file) => file.path !== path);
  if (text && text.length <= LONGEST_KEPT_SOURCE)
    notes.sources = [...notes.sources, { path, text, counted: notes.calls }].slice(-KEPT_SOURCES);
}
