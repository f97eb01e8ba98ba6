import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { openCodeIndex } from '.';

/** A scratch source tree, with a cache folder beside it. */
export class Tree {
  readonly scratch = mkdtempSync(join(tmpdir(), 'hardwon-index-'));
  readonly root = join(this.scratch, 'tree');
  readonly cache_dir = join(this.scratch, 'cache');

  constructor() {
    mkdirSync(this.root);
  }

  write(files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.root, path)), { recursive: true });
      writeFileSync(join(this.root, path), content);
    }
  }

  open() {
    return openCodeIndex({ root: this.root, cache_dir: this.cache_dir });
  }

  async ask(request, max_tokens = 4000, semantic = undefined) {
    return (await this.open()).assemble({ max_tokens }, request, semantic);
  }

  remove() {
    rmSync(this.scratch, { recursive: true });
  }
}
