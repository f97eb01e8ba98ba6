/** The top lessons in `AGENTS.md`, for agents that have neither hooks nor MCP. */
import { formatGuidance } from '@hardwon/error-patterns';
import { restoreFolders } from '@hardwon/loop';
import type { CommandFactory } from '../../../command';
import { printable } from '../../../output/printable';
import type { Session } from '../../../session';
import { applyChange, planChanges, readProjectFile, type Edit } from './file-change';
import { readBlock, withBlock } from './marked-block';

const PATH = 'AGENTS.md';
const MARKERS = { start: '<!-- hardwon:start -->', end: '<!-- hardwon:end -->' };
const LESSONS = 10;

/** @param mode `refresh` rewrites a block that is there, and adds none. */
export async function agentsMdEdit(
  session: Session,
  mode: 'add' | 'refresh' | 'remove',
): Promise<Edit> {
  const absent = () =>
    readBlock(readProjectFile(session.project.root, PATH).text, MARKERS) === undefined;
  if (mode === 'remove' || (mode === 'refresh' && absent())) return setBlock(undefined);

  const { patterns, project } = await session.loop('read');
  const guidance = formatGuidance(await patterns.topLessons({ project, limit: LESSONS }));
  // The file is committed, so it names no folder of this machine. No lesson can end the block.
  const lessons = restoreFolders(guidance, { root: '.', home: '~' }).replaceAll(
    '<!--',
    '<\\u0021--',
  );
  // Each quoted lesson stands on one line behind a bullet, so none can close the fence.
  const content = lessons
    ? `\`\`\`text\n${lessons}\n\`\`\``
    : 'hardwon has no lessons for this project yet.';
  return setBlock(content);
}

function setBlock(content: string | undefined): Edit {
  return { path: PATH, edit: (text) => withBlock(text, PATH, MARKERS, content) };
}

/** The same command, followed by a refresh of the block if the file has one. */
export function keepingAgentsMd(factory: CommandFactory): CommandFactory {
  return (session) =>
    factory(session).hook('postAction', async (_, command) => {
      if (command.getOptionValue('dryRun')) return;
      try {
        const edit = await agentsMdEdit(session, 'refresh');
        for (const change of planChanges(session.project, [edit]))
          applyChange(session.project, change);
      } catch (error) {
        // The command has answered already, and its work stands.
        console.error(printable(`warning: ${PATH} was not refreshed. ${(error as Error).message}`));
      }
    });
}
