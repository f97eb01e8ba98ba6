import type { Vocabulary } from '@hardwon/terms';
import type { IndexedFile, IndexState } from './cache/cache-file';
import { unpackTerms, type PassageTerms } from './cache/passage-terms';
import { applyRedactedLines } from './cache/redact-lines';
import { FileFragments, type CodeFragment } from './fragments/file-fragments';
import type { Outline } from './parse/outline';
import { PathFinder } from './path-finder';
import { createRoleFinder, type Role } from './roles';
import type { SourceTree } from './walk/source-tree';

/** The indexed files of a tree. Their text and structure are loaded when they are asked for. */
export class IndexedTree {
  readonly files: readonly IndexedFile[];
  readonly vocabulary: Vocabulary;
  readonly finder: PathFinder;
  readonly #source: SourceTree;
  readonly #roles = new Map<IndexedFile, Role>();
  readonly #imports = new Map<IndexedFile, IndexedFile[]>();
  readonly #importers = new Map<IndexedFile, number>();

  constructor(
    source: SourceTree,
    { files, imports }: Pick<IndexState, 'files' | 'imports'>,
    vocabulary: Vocabulary,
  ) {
    const paths = files.map(({ path }) => path);
    this.files = files;
    this.vocabulary = vocabulary;
    this.finder = new PathFinder(paths);
    this.#source = source;

    const roleOf = createRoleFinder(paths);
    files.forEach((file, place) => {
      const role = file.is_generated ? 'generated' : roleOf(file.path);
      const targets = (imports[place] ?? []).flatMap((target) => files[target] ?? []);
      this.#roles.set(file, role);
      this.#imports.set(file, targets);
      if (role !== 'source') return;
      for (const target of targets) this.#importers.set(target, this.importerCount(target) + 1);
    });
  }

  roleOf(file: IndexedFile): Role {
    return this.#roles.get(file) ?? 'source';
  }

  importsOf(file: IndexedFile): readonly IndexedFile[] {
    return this.#imports.get(file) ?? [];
  }

  /** How many source files import it. */
  importerCount(file: IndexedFile): number {
    return this.#importers.get(file) ?? 0;
  }

  /** A file that has changed since the index was opened has not been redacted, so it is taken as empty. */
  fragmentsOf({ path, digest, outline, redacted_lines }: IndexedFile): FileFragments {
    const source = this.#source.read(path);
    if (!('text' in source) || source.digest !== digest) return new FileFragments(path, '', []);
    const { symbols } = JSON.parse(outline) as Outline;
    return new FileFragments(path, applyRedactedLines(source.text, redacted_lines), symbols);
  }

  /** A file's passages, and the terms of each. */
  passagesOf(file: IndexedFile): { passages: CodeFragment[]; terms: PassageTerms[] } {
    const { passages } = this.fragmentsOf(file);
    return { passages, terms: passages.length > 0 ? unpackTerms(file.passage_terms) : [] };
  }
}
