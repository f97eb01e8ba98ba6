import { command, type CommandFactory } from '../../command';
import { feedback } from './feedback';
import { confirm } from './scenario-confirm';
import { create } from './scenario-new';
import { replay } from './scenario-replay';
import { verify } from './scenario-verify';

const scenario: CommandFactory = (session) => {
  const group = command(
    'scenario',
    'Keep failures as regression scenarios, and check them',
    'hardwon scenario new empty-config --from-last-error --fixture app.toml',
    'hardwon scenario verify',
  );
  for (const factory of [create, replay, verify, confirm]) group.addCommand(factory(session));
  return group;
};

export const feedbackCommands: CommandFactory[] = [feedback, scenario];
