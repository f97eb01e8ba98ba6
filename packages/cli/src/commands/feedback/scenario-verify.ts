import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { formatJUnit } from '@hardwon/feedback-genesis';
import { command, type CommandFactory } from '../../command';
import { checkExportTarget, FORCE_HELP } from '../../output/export-target';
import { count, oneLine, table } from '../../output/layout';
import { chooseScenarios, NO_SCENARIOS } from './scenario-files';
import { verifyAll } from './verify-all';

export const verify: CommandFactory = (session) =>
  command(
    'verify',
    "Run scenarios against today's code (exit 1 unless all are fixed)",
    'hardwon scenario verify',
    'hardwon scenario verify empty-config --junit reports/scenarios.xml',
  )
    .argument('[name...]', 'default: all')
    .option('--junit <file>', 'also write a JUnit XML report')
    .option('--force', FORCE_HELP)
    .action(async (names, { junit, force }) => {
      const paths = await chooseScenarios(session, names);
      const report = junit === undefined ? undefined : resolve(junit);
      if (report !== undefined) {
        session.project.writable(report);
        await mkdir(dirname(report), { recursive: true });
        const ours = /<testsuites?[\s>]/;
        checkExportTarget(session, report, { field: '--junit', ours, force });
      }
      const results = await verifyAll(session, paths);
      if (report !== undefined) await writeFile(report, formatJUnit(results));

      const open = results.filter(({ status }) => status !== 'fixed').length;
      const rows = results.map(({ name, status, reason }) => [
        status.replace('_', ' '),
        name,
        oneLine(reason, 400),
      ]);
      const total = `${count(results.length, 'scenario')}: ${results.length - open} green, ${open} red.`;
      session.respond({
        kind: 'check',
        data: { passed: open === 0, total: results.length, results },
        text: [table(rows), total].filter(Boolean).join('\n'),
        hints: results.length === 0 ? [NO_SCENARIOS] : [],
        exit_code: open === 0 ? 0 : 1,
        verbatim: true,
      });
    });
