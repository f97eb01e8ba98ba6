import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { ValidationError } from '@hardwon/core-types';
import { LessonsFile } from '@hardwon/error-patterns';
import { parseScenario, scratchFolder } from '@hardwon/feedback-genesis';
import type { Eraser } from '@hardwon/store';
import { applyEdits, modify } from 'jsonc-parser';
import { locateProject } from '../../../project/locate';
import type { Project } from '../../../project/project';
import { attempt } from '../../../rules/attempt';
import { personalPaths } from '../../../rules/rules-files';
import type { Session } from '../../../session';
import { BLOCK_FILES } from '../../instructions/block';
import { worktreeRoots } from '../../lessons/learn/project-files';
import { eraseValues } from './erase-values';

/** The store is erased apart. The others hold nothing that was recorded. */
const LEFT_ALONE = /\.db(-wal|-shm)?$|[\\/](\.gitignore|bin[\\/]hardwon)$/;
/** In the instructions, only what hardwon wrote is its to change. */
const OWN_BLOCK = /(?<=<!-- hardwon:start -->)[^]*?(?=<!-- hardwon:end -->)/g;

export interface Rewrite {
  path: string;
  text: string;
}

/** Works out how hardwon's own files change. Rejects if one of them could no longer be read. */
export async function planRewrites({ project, cwd }: Session, eraser: Eraser): Promise<Rewrite[]> {
  const scratch = scratchFolder('hardwon');
  const instructions = BLOCK_FILES.map((name) => join(project.root, name));
  const paths = [
    ...stateFiles(project).filter((path) => !LEFT_ALONE.test(path)),
    ...[join(scratch, 'errors.jsonl'), ...personalPaths(), ...instructions],
    ...filesIn(join(scratch, 'reports')),
  ];

  const rewrites = [];
  for (const path of paths.filter((one) => statSync(one, { throwIfNoEntry: false })?.isFile())) {
    const bytes = readFileSync(path);
    const before = isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : '';
    const text = instructions.includes(path)
      ? before.replace(OWN_BLOCK, (block) => eraser.erase(block))
      : eraseValues(path, before, eraser);
    if (text === before) continue;
    if ((await isReadable(path, before)) && !(await isReadable(path, text))) {
      const cause = `is too common: erasing it would damage ${relative(cwd, path)}`;
      throw new ValidationError('text', `${cause}. Nothing was changed. Give a longer text`);
    }
    project.writable(path);
    rewrites.push({ path, text: isScenario(path) ? markIfChanged(path, before, text) : text });
  }
  return rewrites;
}

const isScenario = (path: string) => path.includes(`${sep}scenarios${sep}`);

/** The failure may have needed the erased text, so the scenario must be seen red again. */
function markIfChanged(path: string, before: string, after: string): string {
  const [was, is] = [before, after].map((text) =>
    attempt(() => {
      const { argv, fixtures } = parseScenario(path, text.replace(/^\ufeff/, ''));
      return JSON.stringify([argv, fixtures]);
    }),
  );
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return was === is
    ? after
    : applyEdits(after, modify(after, ['seen_red'], false, { formattingOptions }));
}

async function isReadable(path: string, text: string): Promise<boolean> {
  try {
    const plain = text.replace(/^\ufeff/, '');
    if (/^lessons\.ya?ml$/.test(basename(path))) await LessonsFile.parse(plain);
    else if (isScenario(path)) parseScenario(path, plain);
    return true;
  } catch {
    return false;
  }
}

/** These caches hold the words of source files and of the lessons file. Each is built again. */
export function deleteIndexes(project: Project): void {
  for (const { cache_dir } of worktrees(project))
    for (const path of filesIn(cache_dir))
      if (/^(?:code-index|lessons)/.test(basename(path))) rmSync(path, { force: true });
}

/** As when a team has moved to PostgreSQL, and left the old file behind. */
export function findOtherStores({ project, store_location }: Session): string[] {
  return stateFiles(project).filter((path) => path.endsWith('.db') && path !== store_location);
}

const worktrees = (project: Project) =>
  worktreeRoots(project)
    .filter((root) => existsSync(root))
    .map((root) => locateProject(root))
    .filter(({ local_dir }) => local_dir === project.local_dir);

function stateFiles(project: Project): string[] {
  const folders = worktrees(project).map(({ cache_dir }) => dirname(cache_dir));
  return [
    ...new Set([project.state_dir, project.shared_dir, project.local_dir, ...folders]),
  ].flatMap(filesIn);
}

/** Links aren't followed. */
function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : entry.isFile() ? [path] : [];
  });
}
