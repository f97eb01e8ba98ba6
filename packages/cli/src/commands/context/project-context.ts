import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { o200k, openCodeIndex, type CodeContext, type IndexStatistics } from '@hardwon/code-index';
import type { Budget, ContextRequest } from '@hardwon/context-strategies';
import type { Session } from '../../session';
import { chooseEmbedder } from './choose-embedder';

export interface ProjectContext extends Omit<CodeContext, 'warnings'> {
  index: IndexStatistics;
  /** What went wrong without stopping the search. */
  warnings: Warning[];
}

type Warning = { rule_name: string; message: string };

/** The project's code as a source of context. Each call sees the files as they are then. */
export function projectContext(session: Session, { embedder }: { embedder?: string } = {}) {
  const { root, cache_dir } = session.project;
  const semantic = chooseEmbedder(session, embedder, cache_dir);

  return {
    counter: o200k,
    /** Those of the latest search, for a caller that doesn't see its result. */
    warnings: [] as Warning[],
    async assemble(budget: Budget, request: ContextRequest): Promise<ProjectContext> {
      createStateFolder(session);
      const index = await openCodeIndex({ root, cache_dir, onProgress: showProgress });
      const focus = [request.focus ?? []].flat().map((given) => fromRoot(session, given));
      const context = await index.assemble(budget, { query: request.query, focus }, semantic);

      const warnings = context.strategies.flatMap(({ name, message }) =>
        message === undefined
          ? []
          : [{ rule_name: 'strategy', message: `${name} was left out. ${message}` }],
      );
      warnings.push(...context.warnings.map((message) => ({ rule_name: 'left_out', message })));
      if (index.cache_error !== undefined) {
        warnings.push({
          rule_name: 'cache',
          message: `The index was not saved: ${index.cache_error}`,
        });
      }
      this.warnings = warnings;
      return { ...context, index: index.statistics, warnings };
    },
  };
}

/** A read-only checkout can still be searched, and is warned about later. */
function createStateFolder(session: Session): void {
  try {
    session.project.createLocal();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
  }
}

/** A path is taken from the current folder if it exists there, and otherwise from the root. */
function fromRoot({ cwd, project }: Session, focus: string): string {
  const [path = '', ...symbol] = focus.split('#');
  const absolute = resolve(cwd, path);
  if (!existsSync(absolute)) return focus;
  return [relative(project.root, absolute).split(sep).join('/'), ...symbol].join('#');
}

const PROGRESS_STEP = 100;

function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY || total < PROGRESS_STEP) return;
  if (done === total) process.stderr.write('\r\x1b[K');
  else if (done % PROGRESS_STEP === 0) process.stderr.write(`\rIndexing ${done} of ${total} files`);
}
