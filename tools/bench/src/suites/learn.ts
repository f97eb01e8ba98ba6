import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeDocument, writeSession } from '../learn/long-transcripts';
import { measure, type Usage } from '../learn/measure';
import type { Figure, Suite } from '../suite';

const PROGRAM =
  process.env.HARDWON_BIN ?? join(import.meta.dirname, '../../../../packages/cli/dist/hardwon.js');

/** The least that any importer does: it parses each line, and keeps nothing. */
const PARSE_ONLY = `
  const lines = readline.createInterface({ input: fs.createReadStream(process.argv[1]) });
  lines.on('line', (line) => line && JSON.parse(line));`;

const describe = ({ seconds, peak_mb }: Usage) =>
  `${seconds.toFixed(1)} s of CPU, ${peak_mb.toFixed(0)} MB at peak`;

const learn: Suite = async ({ data, scratch }) => {
  const [project, file] = [join(scratch, 'project'), join(scratch, 'transcript')];
  const figures: Figure[] = [];
  const run = (name: string, beside?: string) => {
    const usage = measure([PROGRAM, 'learn', '--json', file], project);
    const { actions } = (JSON.parse(usage.stdout) as { data: { actions: number } }).data;
    figures.push({ measure: name, value: `${actions} new calls, ${describe(usage)}`, beside });
    return usage.seconds;
  };
  const emptyProject = () => {
    rmSync(project, { recursive: true, force: true });
    mkdirSync(join(project, '.git'), { recursive: true });
  };

  const [small = NaN, large = NaN] = [125, 500].map((mb) => {
    emptyProject();
    writeSession(data, file, mb * 1e6);
    const parsing = measure(['-e', PARSE_ONLY, file], project);
    return run(`a ${mb} MB Claude Code session`, `parsing alone: ${describe(parsing)}`);
  });
  figures.push({
    measure: '500 MB against 125 MB',
    value: `${(large / small).toFixed(2)} times`,
    beside: 'linear: 4',
  });
  run('the 500 MB session again');

  emptyProject();
  await writeDocument(data, file, 500e6);
  run('a 500 MB ATIF document on one line');
  return figures;
};

export default learn;
