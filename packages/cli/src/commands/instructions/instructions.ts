import type { Mention } from '@hardwon/loop';
import { command, type CommandFactory } from '../../command';
import { oneLine } from '../../output/layout';
import { printable } from '../../output/printable';
import { applyChange, formatChange, planChanges } from '../agents/init/file-change';
import { readInstructions } from '../lessons/learn/project-files';
import { LINE_WIDTH } from '../lessons/patterns/describe';
import { chooseFiles, filesWithBlock, setBlock, writeLessons } from './block';

export const instructions: CommandFactory = (session) =>
  command(
    'instructions',
    "Put the top lessons in your agent's instructions, and name the lines there that mislead it",
    'hardwon instructions',
    'hardwon instructions --write',
  )
    .option('--write', 'apply the diff')
    .action(async ({ write = false }) => {
      const { project } = session;
      const causes = await (await session.loop('read')).findCauses(readInstructions(project));
      const lessons = await writeLessons(session);
      const files = lessons === undefined ? filesWithBlock(project) : chooseFiles(project);
      const changes = planChanges(
        project,
        files.map((path) => setBlock(path, lessons)),
      );
      if (write) for (const change of changes) applyChange(project, change);

      const diff = changes.map(formatChange).join('');
      const unchanged = lessons ? 'The lessons there are up to date.' : 'There are no lessons yet.';
      const written = write && diff !== '' ? `Changed ${files.join(' and ')}.` : '';
      const apply = { command: 'hardwon instructions --write', description: 'Apply the diff' };
      session.respond({
        data: { diff, causes, written: written !== '' },
        text: [printable(diff.trimEnd()) || unchanged, describeCauses(causes), written]
          .filter(Boolean)
          .join('\n\n'),
        hints: diff !== '' && !write ? [apply] : [],
        verbatim: true,
      });
    });

function describeCauses(causes: Mention[]): string {
  if (causes.length === 0) return '';
  const rows = causes.map(
    ({ file, line, text, names, pattern_id }) =>
      `  ${file}:${line}  ${oneLine(text, LINE_WIDTH)}\n    leads to \`${oneLine(names, LINE_WIDTH)}\`, which fails (${pattern_id})`,
  );
  return printable(['These lines cause failures. Only you can reword them:', ...rows].join('\n'));
}
