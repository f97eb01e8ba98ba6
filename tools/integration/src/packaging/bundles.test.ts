/** Bundles each library's README example with esbuild, and runs it far from any node_modules. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { publicPackages, root } from '../../../scripts/packages';

const scratch = mkdtempSync(join(tmpdir(), 'hardwon-bundles-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

const PORTABLE = ['core-types', 'decision-hooks', 'error-patterns', 'context-strategies'];
/** What browsers and workers have, and these packages may use. */
const WEB = {
  crypto,
  performance,
  setTimeout,
  clearTimeout,
  structuredClone,
  TextDecoder,
  TextEncoder,
  URL,
  AbortController,
  AbortSignal,
  atob,
};
/** An SQLite file needs `node:sqlite`, since an addon can't be bundled. */
const sqliteNode =
  parseInt(process.versions.node) >= 22 ? process.execPath : process.env.HARDWON_OTHER_NODE;

/** The example as a function, since CommonJS has no top-level `await`. */
function exampleOf(folder, ending) {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(folder, 'README.md'), 'utf8'));
  const imports = /^import .*?;$/gms;
  const contents = `${example.match(imports).join('\n')}\n(async () => {${example.replace(imports, '')}})()${ending}`;
  return {
    stdin: { contents, resolveDir: root },
    bundle: true,
    tsconfigRaw: {},
    logLevel: 'error',
  };
}

for (const { folder, manifest } of publicPackages().filter(({ manifest }) => !manifest.bin)) {
  const name = manifest.name.replace('@hardwon/', '');
  const node = name === 'store' ? sqliteNode : process.execPath;

  for (const [format, extension] of [
    ['esm', 'mjs'],
    ['cjs', 'cjs'],
  ]) {
    test(
      `${name} runs from one ${format} file`,
      { skip: !node && 'set HARDWON_OTHER_NODE' },
      async () => {
        const cwd = mkdtempSync(join(scratch, name));
        const outfile = join(cwd, `app.${extension}`);
        await build({ ...exampleOf(folder, ''), platform: 'node', format, outfile });
        const { status, stdout, stderr } = spawnSync(node, [outfile], { cwd, encoding: 'utf8' });
        assert.deepEqual([status, stderr], [0, '']);
        assert.match(stdout, /\S/);
      },
    );
  }

  if (!PORTABLE.includes(name)) continue;
  test(`${name} runs with no Node module or global`, async () => {
    const { outputFiles } = await build({
      ...exampleOf(folder, '.then(resolve, reject)'),
      platform: 'browser',
      write: false,
    });
    const printed = [];
    const console = { log: (...values) => printed.push(values) };
    await new Promise((resolve, reject) =>
      runInNewContext(outputFiles[0].text, { ...WEB, console, resolve, reject }),
    );
    // An example may leave a promise running.
    await setImmediate();
    assert.ok(printed.length > 0);
  });
}
