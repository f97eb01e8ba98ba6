import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** Writes the licences of the libraries that a build inlines beside it, as those licences ask. */
export const notices: Plugin = {
  name: 'notices',
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) =>
        Object.keys(output.inputs),
      );
      const folders = new Set(
        inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
      );
      const { outdir = 'dist' } = build.initialOptions;
      if (folders.size === 0) return;
      mkdirSync(outdir, { recursive: true });
      writeFileSync(
        join(outdir, 'THIRD-PARTY-NOTICES.txt'),
        [...folders].sort().map(noticeOf).join('\n\n'),
      );
    });
  },
};

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as Record<string, string>;
  const file = join(
    folder,
    readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry)) ?? 'LICENSE',
  );
  return `== ${name} ${version} (${license}) ==\n\n${existsSync(file) ? readFileSync(file, 'utf8').trim() : ''}\n`;
}
