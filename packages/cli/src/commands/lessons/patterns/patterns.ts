import { command, type CommandFactory } from '../../../command';
import { add, edit, verdicts } from './curate';
import { list, show } from './look';
import { stats } from './stats';

const FILE_HELP = `
What you add, edit, approve or mute is kept in .hardwon/lessons.yaml, to commit and edit by hand:

  lessons:
    - pattern: npm breaks the lock file     # what goes wrong; the only field that is required
      preventive_checks: [Use pnpm]         # what to do about it
      triggers: ["command:npm install"]     # also path:config.yml, file:.ts, tool:NAME
      unless: [--global]                    # what makes a trigger fine
      keywords: [dependency, lock]          # what tasks are matched by
      muted: true                           # never show it

    - pattern: Lint before committing       # a rule holds on every call
      triggers: ["command:git commit"]      # also edit:src/generated/**
      enforce: deny                         # or ask
      requires: "command:npm run lint"      # or edit:CHANGELOG.md
      branches: [main, "release/*"]         # only there
      examples: { stops: [git commit -a] }  # and spares; \`hardwon doctor\` tries them
                                            # with edit: triggers, adds: is a regular expression`;

export const patterns: CommandFactory = (session) => {
  const group = command(
    'patterns',
    'List, inspect and curate what was learned',
    'hardwon patterns',
    'hardwon patterns mute 3fa2',
  )
    .addHelpText('after', FILE_HELP)
    .addCommand(list(session), { isDefault: true });
  for (const factory of [show, add, edit, ...verdicts, stats]) group.addCommand(factory(session));
  return group;
};
