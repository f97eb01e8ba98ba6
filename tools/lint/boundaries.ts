import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Rule } from 'eslint';

interface Manifest {
  name: string;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  /** The development dependencies that the build bundles on purpose. */
  inlined?: string[];
  nx?: { tags?: string[] };
}

const root = resolve(import.meta.dirname, '../..');

function readManifest(folder: string): Manifest | undefined {
  const path = join(folder, 'package.json');
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Manifest) : undefined;
}

function layerOf(manifest: Manifest | undefined): number {
  const tag = manifest?.nx?.tags?.find((candidate) => candidate.startsWith('layer:'));
  return tag === undefined ? Infinity : Number(tag.slice('layer:'.length));
}

function packageName(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

/** What is wrong with `file` importing `specifier`, if anything. */
function findViolation(file: string, specifier: string): string | undefined {
  const [top, name, ...rest] = relative(root, file).split(sep);
  if (top !== 'packages' || name === undefined || isBuiltin(specifier)) return undefined;

  const folder = join(root, top, name);
  const manifest = readManifest(folder);
  if (manifest === undefined) return undefined;
  const ships = rest[0] === 'src' && !/\.(test|fixture)\.tsx?$/.test(file);

  if (specifier.startsWith('.')) {
    const target = resolve(dirname(file), specifier);
    const allowed = ships ? [folder] : [folder, join(root, 'tools')];
    return allowed.some((base) => target.startsWith(base + sep))
      ? undefined
      : `"${specifier}" leaves the package. Import the other package by name.`;
  }

  const dependency = packageName(specifier);
  if (dependency === manifest.name) return undefined;

  if (dependency.startsWith('@hardwon/')) {
    const own = layerOf(manifest);
    const other = layerOf(readManifest(join(root, top, dependency.slice('@hardwon/'.length))));
    // A test may use a neighbour of its own layer, as the store's conformance suite does.
    if (ships ? other >= own : other > own) {
      return `${manifest.name} is in layer ${own} and can't import ${dependency}, in layer ${other}.`;
    }
  }

  const declared = ships
    ? [
        ...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
        ...Object.keys(manifest.devDependencies ?? {}).filter((dev) =>
          manifest.inlined?.includes(dev),
        ),
      ]
    : Object.keys({
        ...manifest.dependencies,
        ...manifest.devDependencies,
        ...readManifest(root)?.devDependencies,
      });
  return declared.includes(dependency)
    ? undefined
    : `${manifest.name} doesn't declare ${dependency}. Add it to "dependencies", or to "devDependencies" and "inlined".`;
}

/** Keeps each package to the layers below it, and to the dependencies that it declares. */
export const boundaries: Rule.RuleModule = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const checkSource = (node: Rule.Node) => {
      const source = 'source' in node ? node.source : undefined;
      if (source?.type !== 'Literal' || typeof source.value !== 'string') return;
      const message = findViolation(context.filename, source.value);
      if (message !== undefined) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: checkSource,
      ImportExpression: checkSource,
      ExportNamedDeclaration: checkSource,
      ExportAllDeclaration: checkSource,
      TSImportType: checkSource,
    };
  },
};
