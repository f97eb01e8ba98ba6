import { ValidationError } from '@hardwon/core-types';
import { confirmScenario, formatCommand } from '@hardwon/feedback-genesis';
import { command, type CommandFactory } from '../../command';
import { chooseScenarios } from './scenario-files';

export const confirm: CommandFactory = (session) =>
  command(
    'confirm',
    'Let a scenario from an issue, or with a redacted command, run as it is',
    'hardwon scenario confirm empty-config',
  )
    .argument('<name>', 'read its argv first')
    .action(async (chosen) => {
      const [path = chosen, other] = await chooseScenarios(session, [chosen]);
      if (other !== undefined)
        throw new ValidationError('name', `fits both ${path} and ${other}. Give its path`);
      const { name, argv } = await confirmScenario(path);
      session.respond({
        data: { name, path, argv },
        text: `Confirmed ${name}. It will run: ${formatCommand(argv)}`,
        verbatim: true,
      });
    });
