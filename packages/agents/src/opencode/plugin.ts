import { GIT_ROOT, hookCommand, mcpServer } from '../settings/commands';
import { TIMEOUT_SECONDS, type Launch } from '../settings/entry';

/** OpenCode has plugins in place of hook commands. Ours only passes events on, and answers back. */
export function pluginSource(launch: Launch): string {
  const { command, args } = mcpServer(launch);
  return `// Written by \`hardwon init\`, which also updates it. \`hardwon init --undo\` removes it.
import { spawn } from 'node:child_process';

const HOOK = ${JSON.stringify(hookCommand(launch, { agent: 'opencode', root: GIT_ROOT }))};
const SERVER = ${JSON.stringify([command, ...args])};
// Nothing waits for the record of these.
const READ_ONLY = ['read', 'grep', 'glob', 'list', 'webfetch', 'websearch'];

export const Hardwon = async ({ directory }) => {
  const plans = new Map(); // A sub-agent's session → the session that the user began.
  const warnings = new Map(); // A call → what is said with its result.
  const briefs = new Map(); // A session → its brief since it was compacted.

  // Whatever a plugin throws stops the call, so every fault here means "nothing to say".
  const ask = (session_id, fields) =>
    new Promise((resolve, reject) => {
      const child = spawn('/bin/sh', ['-c', HOOK], { cwd: directory, stdio: ['pipe', 'pipe', 'ignore'], timeout: ${TIMEOUT_SECONDS * 1000} });
      const chunks = [];
      child.stdout.on('data', (chunk) => chunks.push(chunk));
      child.on('error', reject).on('exit', (code) => code === 0 || reject());
      child.on('close', () => resolve(Buffer.concat(chunks).toString()));
      const plan_id = plans.get(session_id) ?? session_id;
      child.stdin.on('error', reject).end(JSON.stringify({ directory, session_id, plan_id, ...fields }));
    })
      .then((text) => ({ ...JSON.parse(text) }))
      .catch(() => ({}));

  return {
    config: async (config) => {
      config.mcp = { hardwon: { type: 'local', command: SERVER }, ...config.mcp };
    },
    'chat.message': async ({ sessionID }, { parts }) => {
      const typed = parts.filter((part) => part.type === 'text' && !part.synthetic);
      const { text } = await ask(sessionID, { prompt: typed.map((part) => part.text).join('\\n') });
      if (text && typed[0]) parts.push({ ...typed[0], id: \`\${typed[0].id}_hardwon\`, text, synthetic: true });
    },
    'tool.execute.before': async ({ sessionID, callID, tool }, { args }) => {
      const { decision, text } = await ask(sessionID, { part: { callID, tool, state: { input: args } } });
      if (decision === 'deny') throw new Error(text);
      if (text) warnings.set(callID, text);
    },
    'tool.execute.after': async ({ sessionID, callID, tool, args }, result) => {
      // An MCP tool's result is a list of parts.
      const parts = Array.isArray(result?.content) ? result.content : undefined;
      const output = result?.output ?? parts?.map((part) => part.text).join('\\n');
      const state = { status: 'completed', input: args, output, metadata: { exit: result?.metadata?.exit } };
      const answer = ask(sessionID, { part: { callID, tool, state } });
      const text = [warnings.get(callID), READ_ONLY.includes(tool) ? '' : (await answer).text].filter(Boolean).join('\\n\\n');
      warnings.delete(callID);
      if (text && parts) parts.push({ type: 'text', text });
      else if (text && result) result.output += \`\\n\\n\${text}\`;
    },
    'experimental.chat.system.transform': async ({ sessionID }, { system }) => {
      const brief = await briefs.get(sessionID);
      if (brief?.text) system.push(brief.text);
    },
    event: async ({ event: { type, properties } }) => {
      const { sessionID, info, part } = properties ?? {};
      if (type === 'session.created' && info.parentID) plans.set(info.id, plans.get(info.parentID) ?? info.parentID);
      if (type === 'session.compacted') briefs.set(sessionID, ask(sessionID, { compacted: true }));
      if (type === 'message.part.updated' && part.state?.status === 'error') await ask(part.sessionID, { part });
    },
  };
};
`;
}
