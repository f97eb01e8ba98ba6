/** Usage: npm run bench -- [suite…] [--data DIR] [--corpora DIR] [--release DIR] [--verbose] */
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Suite } from './suite';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string', default: '../shared/data' },
    corpora: { type: 'string' },
    release: { type: 'string' },
    verbose: { type: 'boolean', default: false },
  },
});
const fromRoot = (path: string) => resolve(import.meta.dirname, '../../..', path);

const known = readdirSync(join(import.meta.dirname, 'suites')).map((file) => basename(file, '.ts'));
const unknown = positionals.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : known) {
  const scratch = mkdtempSync(join(tmpdir(), 'hardwon-bench-'));
  console.log(`\n## ${name}\n`);
  try {
    const suite = (await import(`./suites/${name}.ts`)) as { default: Suite };
    const figures = await suite.default({
      data: fromRoot(values.data),
      corpora: values.corpora === undefined ? undefined : fromRoot(values.corpora),
      release: values.release === undefined ? undefined : fromRoot(values.release),
      scratch,
      verbose: values.verbose,
    });
    console.log('| Measure | hardwon | Beside |\n|---|---|---|');
    for (const { measure, value, beside = '' } of figures) {
      console.log(`| ${measure} | ${value} | ${beside} |`);
    }
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
