import type { Vocabulary } from '@hardwon/terms';
import type { IndexedFile, IndexState } from './cache/cache-file';
import { FileFragments } from './fragments/file-fragments';
import type { Outline } from './parse/outline';
import { PathFinder } from './path-finder';
import { createRoleFinder, type Role } from './roles';
import { excludeByContent } from './walk/exclusions';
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

  /** The file as it is now. One that changed since it was indexed is split by lines alone. */
  fragmentsOf({ path, digest, outline }: IndexedFile): FileFragments {
    const { text = '', digest: current } = this.#source.read(path) ?? {};
    if (current !== digest)
      return new FileFragments(path, excludeByContent(path, text) ? '' : text, []);
    return new FileFragments(path, text, (JSON.parse(outline) as Outline).symbols);
  }
}
