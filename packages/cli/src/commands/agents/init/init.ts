import { Option } from '@commander-js/extra-typings';
import { AGENTS, DEFAULT_AGENTS, type Agent } from '@hardwon/agents';
import { command, type CommandFactory } from '../../../command';
import { confirm } from '../../../output/confirm';
import { count, table } from '../../../output/layout';
import { printable } from '../../../output/printable';
import { COMMON_FILE, removeBlock, setBlock, writeLessons } from '../../instructions/block';
import { connectionEdits, findAgents } from './connections';
import { applyChange, formatChange, planChanges } from './file-change';
import { findLaunch, findLauncher } from './launch';
import { skillEdits } from './skill';

const NAMES = AGENTS.map(({ name }) => name);
const NEXT = {
  command: 'hardwon learn',
  description: 'Restart your agent. To learn from its past runs',
};

export const init: CommandFactory = (session) =>
  command(
    'init',
    'Connect your coding agents to this project',
    'hardwon init',
    `hardwon init --agent ${NAMES[0]} --agents-md`,
    'hardwon init --user',
    'hardwon init --undo',
  )
    .addOption(
      new Option('--agent <name...>', 'these agents, not those that it finds').choices([
        ...NAMES,
        'none',
      ]),
    )
    .option('--user', 'for all your projects, in your own settings')
    .option('--agents-md', 'also keep the top lessons in a marked block of AGENTS.md')
    .option('--undo', 'take out what init put in; what was learned stays')
    .option('--dry-run', 'show the change, and make none')
    .option('-y, --yes', "don't ask first (the default without a terminal)")
    .action(async ({ agent: named, user = false, agentsMd, undo = false, dryRun, yes }) => {
      const { project } = session;
      const wanted = named
        ? AGENTS.filter(({ name }) => named.includes(name))
        : undo
          ? AGENTS
          : undefined;
      const found = wanted ?? findAgents(user ? undefined : project.root);
      const guessed = !wanted && found.length === 0;
      const agents = guessed ? DEFAULT_AGENTS : found;

      const launch = findLaunch(user);
      const edits = agents.flatMap((agent) => connectionEdits(project.root, agent, launch, undo));
      edits.push(...skillEdits(project.root, agents, launch, undo));
      const { path, text, needed } = findLauncher(project, launch);
      if (undo ? !named : needed && agents.length > 0)
        edits.push({ path, edit: () => (undo ? '' : text), mode: 0o755 });
      // Version 0.1 kept its launcher here.
      if (undo && !named && !user) edits.push({ path: '.hardwon/bin/hardwon', edit: () => '' });
      if (agentsMd || (undo && !named && !user))
        edits.push(
          undo ? removeBlock(COMMON_FILE) : setBlock(COMMON_FILE, await writeLessons(session)),
        );
      const changes = planChanges(project, edits);

      if (!session.json) for (const change of changes) console.log(printable(formatChange(change)));
      const ask = !yes && !session.json && process.stdin.isTTY;
      const applied =
        changes.length > 0 && !dryRun && (!ask || (await confirm('Make these changes?', true)));
      if (applied && !undo && !user) project.create();
      if (applied) for (const change of changes) applyChange(project, change);

      const connected =
        !undo && (applied || changes.length === 0) ? agents.map((one) => describe(one, user)) : [];
      session.respond({
        data: {
          applied,
          changes: changes.map((change) => ({ path: change.path, diff: formatChange(change) })),
          agents: connected,
        },
        text: [
          summarize(changes.length, applied),
          guessed ? 'Found no agent here, so these are the commonest. --agent names another.' : '',
          table(connected.map(({ title, needs }) => [`  ${title}`, `Connected. ${needs ?? ''}`])),
        ]
          .filter(Boolean)
          .join('\n'),
        hints: applied && !undo ? [NEXT] : [],
        verbatim: true,
      });
    });

function describe({ name, title, needs }: Agent, user: boolean) {
  return { name, title, needs: needs[user ? 'user' : 'project'] ?? null };
}

function summarize(changes: number, applied: boolean): string {
  if (changes === 0) return 'There is nothing to change.';
  return applied ? `Changed ${count(changes, 'file')}.` : 'Nothing was changed.';
}
