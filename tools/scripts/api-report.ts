/**
 * Compares the API of the package in the current folder with its report in `api/`, so that a change
 * to it shows in review. `--update` rewrites the reports. The CLI's API is its help.
 */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { readPackage, root, type Package } from './packages';

const scratch = mkdtempSync(join(tmpdir(), 'hardwon-api-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

function describeTypes({ folder }: Package, types: string): string {
  const entry = join(folder, types);
  const compilerOptions = {
    module: 'nodenext',
    target: 'es2023',
    strict: true,
    skipLibCheck: true,
  };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: 'report',
        reportFolder: scratch,
        reportTempFolder: scratch,
      },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => (message.handled = true),
  });
  // Release tags aren't used here: everything that is exported is public.
  return readFileSync(join(scratch, 'report.api.md'), 'utf8').replace(
    /^ *\/\/ (@public|\(undocumented).*\n/gm,
    '',
  );
}

function describeCommands({ folder }: Package): string {
  const commands: string[][] = [[]];
  const pages: string[] = [];
  for (const command of commands) {
    const help = execFileSync(
      process.execPath,
      [join(folder, 'dist/hardwon.js'), ...command, '--help'],
      { encoding: 'utf8' },
    );
    const listing = help.replace(/^(Arguments|Options|Example):\n(.+\n)+/gm, '');
    for (const [, name = ''] of listing.matchAll(/^ {2}(?!help\b)([a-z]+)[ |]/gm))
      commands.push([...command, name]);
    pages.push(`## ${['hardwon', ...command].join(' ')}\n\n\`\`\`text\n${help}\`\`\`\n`);
  }
  return pages.join('\n');
}

function reportsOf(pkg: Package): [name: string, report: string][] {
  if (pkg.project === 'cli') return [['commands', describeCommands(pkg)]];
  return Object.values(pkg.manifest.exports ?? {})
    .filter((target) => typeof target !== 'string')
    .map(({ import: { types } }) => [basename(types, '.d.ts'), describeTypes(pkg, types)]);
}

const pkg = readPackage(basename(process.cwd()));
for (const [name, report] of reportsOf(pkg)) {
  const path = join(pkg.folder, 'api', `${name}.api.md`);
  if (process.argv.some((argument) => argument.startsWith('--update'))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, report);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== report) {
    console.error(
      `${relative(root, path)} is out of date. If the change is meant, run: npm run api`,
    );
    process.exitCode = 1;
  }
}
