import { Option } from '@commander-js/extra-typings';
import {
  readScenario,
  readSteps,
  replayScenario,
  type ReplayReport,
} from '@hardwon/feedback-genesis';
import { stepsOfPlan } from '@hardwon/loop';
import { redact } from '@hardwon/redact';
import { command, type CommandFactory } from '../../command';
import { count, oneLine } from '../../output/layout';
import { chooseScenarios, NO_SCENARIOS } from './scenario-files';

export const replay: CommandFactory = (session) =>
  command(
    'replay',
    'Check recorded steps against scenarios, running nothing (exit 1 if a check fails)',
    'hardwon scenario replay empty-config',
    'hardwon scenario replay empty-config --steps trial.json',
  )
    .argument('[name...]', 'default: all')
    .option('--steps <file>', 'steps as JSON or JSON Lines (default: those saved in the scenario)')
    .addOption(new Option('--plan <id>', "a plan's recorded commands").conflicts('steps'))
    .option('--model <name>', 'the model whose steps these are, for the report')
    .action(async (names, { steps: file, plan, model }) => {
      const paths = await chooseScenarios(session, names);
      let steps = file === undefined ? undefined : await readSteps(file);
      if (plan !== undefined) steps = await stepsOfPlan(await session.loop('read'), plan);
      const scenarios = await Promise.all(paths.map(readScenario));
      const reports = scenarios.map((scenario) => replayScenario(scenario, steps, { model }));
      // A reason quotes the steps, and a file of steps has been through no redactor.
      for (const failure of reports.flatMap(({ failures }) => failures))
        failure.reason = await redact(failure.reason);

      const passed = reports.every((report) => report.passed);
      const source = file ?? (plan === undefined ? 'the steps saved with each' : `plan ${plan}`);
      session.respond({
        kind: 'check',
        data: { ...(reports.length === 1 ? reports[0] : {}), passed, reports },
        text: [
          ...reports.flatMap(formatReport),
          `${count(reports.length, 'scenario')} replayed against ${source}.`,
        ].join('\n'),
        hints: reports.length === 0 ? [NO_SCENARIOS] : [],
        exit_code: passed ? 0 : 1,
        verbatim: true,
      });
    });

function formatReport({ name, passed, failures }: ReplayReport): string[] {
  return [
    `${passed ? 'passed' : 'failed'}  ${name}`,
    ...failures.map(
      ({ check, taxonomy_code, reason }) =>
        `  ${check} (${taxonomy_code ?? "the tool's fault"}): ${oneLine(reason, 400)}`,
    ),
  ];
}
