/** The top lessons in a marked block of the instructions, which an agent reads before its first call. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { AGENTS } from '@hardwon/agents';
import { formatGuidance } from '@hardwon/error-patterns';
import { restoreFolders } from '@hardwon/loop';
import type { CommandFactory } from '../../command';
import { printable } from '../../output/printable';
import type { Project } from '../../project/project';
import type { Session } from '../../session';
import { applyChange, planChanges, type Edit } from '../agents/init/file-change';
import { withBlock } from '../agents/init/marked-block';
import { readInstructions } from '../lessons/learn/project-files';

/** The file that most agents read. */
export const COMMON_FILE = 'AGENTS.md';
/** Those that may hold the block: each agent's main file. */
export const BLOCK_FILES = [...new Set(AGENTS.map(({ instructions }) => instructions[0]))];

const MARKERS = { start: '<!-- hardwon:start -->', end: '<!-- hardwon:end -->' };
/** The block is read in every session, so it is kept to some 400 tokens. */
const [MOST_LESSONS, MOST_CHARACTERS] = [5, 1600];

export function filesWithBlock(project: Project): string[] {
  return readInstructions(project)
    .filter(({ file, text }) => BLOCK_FILES.includes(file) && text.includes(MARKERS.start))
    .map(({ file }) => file);
}

/** The files that have the block or else the project's main one, which is not one that imports another. */
export function chooseFiles(project: Project): string[] {
  const marked = filesWithBlock(project);
  if (marked.length > 0) return marked;
  const imports = (text: string) =>
    BLOCK_FILES.some(
      (other) => text.includes(`@${other}`) && existsSync(join(project.root, other)),
    );
  const main = readInstructions(project).find(
    ({ file, text }) => BLOCK_FILES.includes(file) && !imports(text),
  );
  return [main?.file ?? COMMON_FILE];
}

/** What the block should say, or undefined while there is no lesson. */
export async function writeLessons(session: Session): Promise<string | undefined> {
  const { patterns, project } = await session.loop('read');
  const { matches } = await patterns.topLessons({ project, limit: MOST_LESSONS });
  const guidance = formatGuidance({ matches }, { max_characters: MOST_CHARACTERS });
  if (guidance === '') return undefined;
  // The file is committed, so it names no folder of this machine. No lesson can end the block.
  const lessons = restoreFolders(guidance, { root: '.', home: '~' });
  // Each lesson stands on one line behind a bullet, so none can close the fence.
  return `\`\`\`text\n${lessons.replaceAll('<!--', '<\\u0021--')}\n\`\`\``;
}

export function setBlock(path: string, lessons: string | undefined): Edit {
  const content = lessons ?? 'hardwon has no lessons for this project yet.';
  return { path, edit: (text) => withBlock(text, path, MARKERS, content) };
}

export function removeBlock(path: string): Edit {
  return { path, edit: (text) => withBlock(text, path, MARKERS, undefined) };
}

/** The same command, followed by a refresh of the block in each file that has one. */
export function refreshingBlock(factory: CommandFactory): CommandFactory {
  return (session) =>
    factory(session).hook('postAction', async (_, command) => {
      if (command.getOptionValue('dryRun')) return;
      for (const path of filesWithBlock(session.project)) {
        try {
          const edit = setBlock(path, await writeLessons(session));
          for (const change of planChanges(session.project, [edit]))
            applyChange(session.project, change);
        } catch (error) {
          // The command has answered already, and its work stands.
          const cause = (error as Error).message;
          console.error(printable(`warning: ${path} was not refreshed. ${cause}`));
        }
      }
    });
}
