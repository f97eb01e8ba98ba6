import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { AGENTS, type Entry } from '@hardwon/agents';
import { formatCommand } from '@hardwon/feedback-genesis';
import { faultLogPath, readFaults } from '../../hook/fault-log';
import { count } from '../../output/layout';
import type { Session } from '../../session';
import type { Check, Finding, Problem } from '../store/doctor/check';
import { findEntry } from './init/connections';
import { readProjectFile } from './init/file-change';
import { JsonFile } from './init/json-file';
import { findProgram, launcherScript, LAUNCHER, serverEntry } from './init/launch';

const RECONNECT = { command: 'hardwon init --agent claude', description: 'Connect it again' };

export const checkHooks: Check = {
  name: 'hooks',
  async run(session) {
    const { summary, problems } = checkConnection(session.project.root);
    return { summary, problems: [...problems, ...checkFaults(session)] };
  },
};

function checkConnection(root: string): Finding {
  const entries = AGENTS.flatMap((agent) =>
    agent.settings({ program: '', server: serverEntry('') }),
  );
  const hooks = entries.filter(({ at }) => at[0] === 'hooks');
  let missing: Entry[];
  try {
    missing = hooks.filter(
      (hook) => !findEntry(new JsonFile(readProjectFile(root, hook.file).text, hook.file), hook),
    );
  } catch (error) {
    const fix = { ...RECONNECT, description: 'Mend that line, then' };
    return { summary: '', problems: [{ message: (error as Error).message, fix }] };
  }
  // Hooks are optional: many projects use only the MCP server or `learn`.
  if (missing.length === hooks.length)
    return { summary: 'none (`hardwon init` adds them)', problems: [] };

  const messages = [];
  if (missing[0])
    messages.push(
      `${missing[0].file} lacks the hook for ${missing.map(({ at }) => at[1]).join(', ')}.`,
    );
  if (findProgram(root) === LAUNCHER) {
    if (!existsSync(join(root, LAUNCHER)))
      messages.push("The hooks do nothing, since they can't find hardwon.");
    else if (readProjectFile(root, LAUNCHER).text !== launcherScript())
      messages.push(`${LAUNCHER} starts another copy of hardwon.`);
  }
  return {
    summary: 'connected to Claude Code',
    problems: messages.map((message) => ({ message, fix: RECONNECT })),
  };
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
