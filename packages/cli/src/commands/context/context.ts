import { ValidationError } from '@hardwon/core-types';
import { command, repeated, wholeNumber, type CommandFactory } from '../../command';
import { count } from '../../output/layout';
import { printable } from '../../output/printable';
import { EMBEDDER_CHOICES } from './choose-embedder';
import { explain } from './explain';
import { projectContext, type ProjectContext } from './project-context';

/** Thousands of passages may match a little. `--explain` lists them all. */
const DROPPED_LISTED = 50;

export const context: CommandFactory = (session) =>
  command(
    'context',
    'The code that a task needs, within a budget',
    'hardwon context "uploads are retried for ever" --budget 4000',
    'hardwon context --focus src/upload.ts --explain',
  )
    .argument('[task]', 'the task, in words: a title, an issue or a stack trace')
    .option(
      '--budget <tokens>',
      'the most tokens to print (default: the settings, or 8000)',
      wholeNumber,
    )
    .option(
      '--focus <path>',
      'a file, folder or file#symbol to start from; may be repeated',
      repeated,
    )
    .option('--embedder <name>', `also rank by embeddings: ${EMBEDDER_CHOICES}`)
    .option('--explain', 'say why each fragment is in, and what was dropped')
    .action(async (task = '', { budget, focus = [], embedder, explain: is_explained }) => {
      if (task.trim() === '' && focus.length === 0) {
        throw new ValidationError('task', 'must not be blank, unless --focus is given');
      }
      const max_tokens = budget ?? session.project.settings.budget;
      const result = await projectContext(session, { embedder }).assemble(
        { max_tokens },
        { query: task, focus },
      );

      session.respond({
        data: toData(result, max_tokens, is_explained ? Infinity : DROPPED_LISTED),
        // Printing adds the last line break again.
        text: result.text.slice(0, -1),
        warnings: result.warnings,
        verbatim: true,
      });
      if (session.json) return;
      // On stderr, so that what goes down a pipe is within the budget.
      if (is_explained) console.error(printable(`\n${explain(result)}`));
      console.error(summarise(result, max_tokens));
    });

function toData(result: ProjectContext, budget: number, most_dropped: number) {
  const { text, tokens, files, fragments, dropped, strategies, index } = result;
  return {
    text,
    tokens,
    budget,
    files,
    fragments: fragments.map(
      ({ uko_node, path, start_line, end_line, depth, tokens, score, reason }) => ({
        uko_node,
        path,
        start_line,
        end_line,
        depth,
        tokens,
        score,
        reason,
      }),
    ),
    dropped: dropped.slice(0, most_dropped),
    dropped_total: dropped.length,
    strategies,
    index,
  };
}

function summarise(
  { tokens, files, fragments, dropped, index }: ProjectContext,
  budget: number,
): string {
  if (files.length === 0) return `Nothing matches in ${count(index.files, 'file')}.`;
  const shown = new Set(fragments.map(({ path }) => path));
  return (
    `\n${tokens} of ${budget} tokens: ${count(fragments.length, 'fragment')} from ` +
    `${count(shown.size, 'file')}. Left out: ${count(dropped.length, 'fragment')}.`
  );
}
