import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SuiteOptions } from '../suite';

export interface Task {
  id: string;
  repo: string;
  query: string;
  gold_files: string[];
  gold_lines: Record<string, number[]>;
  corpus: string;
}

export function readRows<Row>(data: string, name: string): Row[] {
  const lines = readFileSync(join(data, 'context', name), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line) as Row);
}

/** Where `unpack.sh` puts a release such as `conda:django=4.0`. */
export function corpusFolder({ corpora }: SuiteOptions, corpus: string): string {
  const folder = join(corpora ?? '', corpus.replace(/[:=@/]/g, '_'));
  if (corpora !== undefined && existsSync(folder)) return folder;
  throw new Error(
    `This suite needs ${corpus}. Run context/unpack.sh DIR in the data folder, and pass --corpora DIR.`,
  );
}
