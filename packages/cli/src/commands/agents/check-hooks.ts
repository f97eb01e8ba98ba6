import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { AGENTS, type Agent } from '@hardwon/agents';
import { formatCommand } from '@hardwon/feedback-genesis';
import { firedPath } from '../../hook/exchange';
import { faultLogPath, readFaults } from '../../hook/fault-log';
import { count } from '../../output/layout';
import type { Project } from '../../project/project';
import type { Session } from '../../session';
import type { Check, Problem } from '../store/doctor/check';
import { readConnection } from './init/connections';
import { readProjectFile } from './init/file-change';
import { findLaunch, findLauncher } from './init/launch';

export const checkHooks: Check = {
  name: 'hooks',
  async run(session) {
    const findings = AGENTS.map((agent) => checkAgent(session.project, agent));
    const titles = AGENTS.filter((_, index) => findings[index]?.line).map(({ title }) => title);
    return {
      // Hooks are optional: many projects use only the MCP server or `learn`.
      summary:
        titles.length > 0 ? `connected to ${titles.join(', ')}` : 'none (`hardwon init` adds them)',
      details: findings.flatMap(({ line }) => line ?? []),
      problems: [...findings.flatMap(({ problems }) => problems), ...checkFaults(session)],
    };
  },
};

function checkAgent(project: Project, agent: Agent): { line?: string; problems: Problem[] } {
  const scopes = [false, true].map((user) => checkScope(project, agent, user));
  const problems = scopes.flatMap((scope) => scope.problems);
  const connected = scopes.find((scope) => scope.connected);
  const fired = statSync(firedPath(project, agent.source), { throwIfNoEntry: false })?.mtime;
  if (!connected && !fired) return { problems };

  const when = fired
    ? `last fired ${fired.toISOString().slice(0, 19).replace('T', ' ')} UTC`
    : `never fired here. ${connected?.needs ?? ''}`.trim();
  const state = scopes.some((scope) => scope.outdated) ? ' (`hardwon init` updates its hooks)' : '';
  return { line: `${agent.title}: ${when}${state}`, problems };
}

function checkScope(project: Project, agent: Agent, user: boolean) {
  const launch = findLaunch(user);
  const command = `hardwon init --agent ${agent.name}${user ? ' --user' : ''}`;
  const problem = (message: string, description = 'Connect it again') => ({
    message,
    fix: { command, description },
  });
  try {
    const { connected, outdated, missing } = readConnection(project.root, agent, launch);
    const messages = [];
    const events = missing.flatMap((entry) => (entry.type === 'hook' ? [entry.event] : []));
    if (missing[0]) messages.push(`${missing[0].file} lacks the hook for ${events.join(', ')}.`);
    const { path, text, needed } = findLauncher(project, launch);
    const launcher = needed ? readProjectFile(project.root, path).text : text;
    if (launcher === '')
      messages.push(`${agent.title}'s hooks do nothing, since they can't find hardwon.`);
    else if (launcher !== text) messages.push(`${path} starts another copy of hardwon.`);

    const problems = connected && !outdated ? messages.map((message) => problem(message)) : [];
    return { connected, outdated, problems, needs: agent.needs[user ? 'user' : 'project'] };
  } catch (error) {
    return { problems: [problem((error as Error).message, 'Mend that line, then')] };
  }
}

function checkFaults({ project, cwd }: Session): Problem[] {
  const faults = readFaults(project);
  if (faults.length === 0) return [];
  return [
    {
      message: `The hook gave up ${count(faults.length, 'time')}. The last: ${faults.at(-1)}`,
      fix: {
        command: formatCommand(['rm', relative(cwd, faultLogPath(project))]),
        description: 'Once the cause is mended, clear the log',
      },
    },
  ];
}
