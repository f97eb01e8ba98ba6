import type { Vocabulary } from '@hardwon/terms';
import type { IndexedFile } from './cache/cache-file';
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
  readonly #roleByPath: (path: string) => Role;

  constructor(source: SourceTree, files: readonly IndexedFile[], vocabulary: Vocabulary) {
    const paths = files.map(({ path }) => path);
    this.files = files;
    this.vocabulary = vocabulary;
    this.finder = new PathFinder(paths);
    this.#source = source;
    this.#roleByPath = createRoleFinder(paths);
  }

  roleOf({ path, is_generated }: IndexedFile): Role {
    return is_generated ? 'generated' : this.#roleByPath(path);
  }

  /** The file as it is now. One that changed since it was indexed is split by lines alone. */
  fragmentsOf(file: IndexedFile): FileFragments {
    const { text = '', digest } = this.#source.read(file.path) ?? {};
    if (digest === file.digest) return new FileFragments(file.path, text, outlineOf(file).symbols);
    return new FileFragments(file.path, excludeByContent(file.path, text) ? '' : text, []);
  }

  /** The paths of the files in this tree that a file imports. */
  importsOf(file: IndexedFile): string[] {
    const { imports } = outlineOf(file);
    return [...new Set(imports.flatMap((target) => this.finder.resolveImport(file.path, target)))];
  }
}

function outlineOf(file: IndexedFile): Outline {
  return JSON.parse(file.outline) as Outline;
}
