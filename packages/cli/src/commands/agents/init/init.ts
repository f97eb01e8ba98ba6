import { Option } from '@commander-js/extra-typings';
import { AGENTS } from '@hardwon/agents';
import { command, type CommandFactory } from '../../../command';
import { confirm } from '../../../output/confirm';
import { count } from '../../../output/layout';
import { printable } from '../../../output/printable';
import { planAgentsMd } from './agents-md';
import { addEntry, removeEntry } from './connections';
import { applyChange, formatChange, planChange, type FileChange } from './file-change';
import { findProgram, LAUNCHER, launcherScript, serverEntry } from './launch';

const NAMES = AGENTS.map(({ name }) => name);

export const init: CommandFactory = (session) =>
  command(
    'init',
    'Connect Claude Code, Codex and Cursor to this project',
    'hardwon init',
    'hardwon init --agent claude --agents-md',
    'hardwon init --undo',
  )
    .addOption(new Option('--agent <name...>', 'only these agents').choices([...NAMES, 'none']))
    .option('--agents-md', 'also keep the top lessons in a marked block of AGENTS.md')
    .option('--undo', 'take the connections out again; what was learned stays')
    .option('--dry-run', 'show the change, and make none')
    .option('-y, --yes', "don't ask first (the default without a terminal)")
    .action(async ({ agent, agentsMd, undo, dryRun, yes }) => {
      const { root } = session.project;
      const program = findProgram(root);
      const chosen = AGENTS.filter(({ name }) => agent?.includes(name) ?? true);
      const entries = chosen.flatMap((one) =>
        one.settings({ program, server: serverEntry(program) }),
      );

      // Every edit is worked out before any is made, so a faulty file stops them all.
      const planned = [...new Set(entries.map(({ file }) => file))].map((path) =>
        planChange(root, path, (text) =>
          entries.filter(({ file }) => file === path).reduce(undo ? removeEntry : addEntry, text),
        ),
      );
      if (undo ? agent === undefined : program === LAUNCHER && chosen.length > 0) {
        planned.push({
          ...planChange(root, LAUNCHER, () => (undo ? '' : launcherScript())),
          mode: 0o755,
        });
      }
      if (agentsMd || (undo && agent === undefined))
        planned.push(await planAgentsMd(session, undo ? 'remove' : 'add'));
      const changes = planned.filter(({ before, after }) => before !== after);

      if (!session.json) for (const change of changes) console.log(printable(formatChange(change)));
      const ask = !yes && !session.json && process.stdin.isTTY;
      const applied =
        changes.length > 0 && !dryRun && (!ask || (await confirm('Make these changes?', true)));
      if (applied && !undo) session.project.create();
      if (applied) for (const change of changes) applyChange(root, change);

      session.respond({
        data: {
          applied,
          changes: changes.map((change) => ({ path: change.path, diff: formatChange(change) })),
        },
        text: summarize(changes, applied),
        hints:
          applied && !undo
            ? [
                {
                  command: 'hardwon learn',
                  description: 'Restart your agent. To learn from its past runs',
                },
              ]
            : [],
        verbatim: true,
      });
    });

function summarize(changes: FileChange[], applied: boolean): string {
  if (changes.length === 0) return 'There is nothing to change.';
  return applied ? `Changed ${count(changes.length, 'file')}.` : 'Nothing was changed.';
}
