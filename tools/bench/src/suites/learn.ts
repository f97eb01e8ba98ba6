import { mkdirSync, mkdtempSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeDocument, writeSession } from '../learn/long-transcripts';
import { measure, type Usage } from '../learn/measure';
import type { Figure, Suite } from '../suite';

const programIn = (checkout: string) => join(checkout, 'packages/cli/dist/hardwon.js');
const PROGRAM = programIn(join(import.meta.dirname, '../../../..'));
const [SMALL_MB, LARGE_MB] = [12.5, 125];

const ratio = (a: number, b: number) => (a / b).toFixed(2);

const learn: Suite = async ({ data, scratch, release }) => {
  const newProject = () => {
    const project = mkdtempSync(join(scratch, 'project-'));
    mkdirSync(join(project, '.git'));
    return project;
  };
  const run = (path: string, project = newProject(), program = PROGRAM) =>
    measure([program, 'learn', '--json', path], project);

  const total = { first: 0, second: 0, mb: 0, earlier: 0, earlier_mb: 0 };
  for (const entry of readdirSync(join(data, 'histories'), { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const [sessions, project] = [join(entry.parentPath, entry.name, 'sessions'), newProject()];
    total.first += run(sessions, project).wall_seconds;
    total.second += run(sessions, project).wall_seconds;
    total.mb += storeMegabytes(project);
    if (release === undefined) continue;
    const other = newProject();
    total.earlier += run(sessions, other, programIn(release)).wall_seconds;
    total.earlier_mb += storeMegabytes(other);
  }
  const beside = (text: string) => release && `the release: ${text}`;
  const figures: Figure[] = [
    {
      measure: 'the histories',
      value: `${total.first.toFixed(1)} s`,
      beside: beside(`${ratio(total.earlier, total.first)} times as long`),
    },
    { measure: 'a second run', value: `${ratio(total.second, total.first)} of the first` },
    {
      measure: 'their stores',
      value: `${total.mb.toFixed(1)} MB`,
      beside: beside(`${ratio(total.earlier_mb, total.mb)} times as large`),
    },
  ];

  const file = join(scratch, 'transcript');
  for (const [name, write] of [
    ['session', writeSession],
    ['ATIF document', writeDocument],
  ] as const) {
    const usages: Usage[] = [];
    for (const mb of [SMALL_MB, LARGE_MB]) {
      await write(data, file, mb * 1e6);
      usages.push(run(file));
    }
    const [small, large] = usages as [Usage, Usage];
    figures.push({
      measure: `one ${name} of ${LARGE_MB} MB, against ${SMALL_MB} MB`,
      value: `time ${ratio(large.wall_seconds, small.wall_seconds)} times, memory ${ratio(large.peak_mb, small.peak_mb)} times (${large.peak_mb.toFixed(0)} MB)`,
      beside: 'linear: 10',
    });
  }
  return figures;
};

function storeMegabytes(project: string): number {
  const files = readdirSync(project, { recursive: true, encoding: 'utf8' });
  const stores = files.filter((file) => /hardwon\.db(?:-wal)?$/.test(file));
  return stores.reduce((sum, file) => sum + statSync(join(project, file)).size, 0) / 1e6;
}

export default learn;
