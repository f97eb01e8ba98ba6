import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Package {
  /** The folder's name, which is also its Nx project's. */
  project: string;
  folder: string;
  manifest: {
    name: string;
    private?: boolean;
    dependencies?: Record<string, string>;
    exports?: Record<string, string | { import: { types: string } }>;
  };
}

export const root = join(import.meta.dirname, '../..');

export function readPackage(project: string): Package {
  const folder = join(root, 'packages', project);
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  return { project, folder, manifest: JSON.parse(manifest) as Package['manifest'] };
}

export function publicPackages(): Package[] {
  return readdirSync(join(root, 'packages'))
    .map(readPackage)
    .filter(({ manifest }) => !manifest.private);
}
