/** The one list of agents. A hook takes only the protocols, so that it loads none of the rest. */
import type { Agent } from './agent';
import { claudeCode } from './claude-code/agent';
import { protocol as claudeCodeProtocol } from './claude-code/protocol';
import { codex } from './codex/agent';
import { protocol as codexProtocol } from './codex/protocol';
import { copilot } from './copilot/agent';
import { protocol as copilotProtocol } from './copilot/protocol';
import { cursor } from './cursor/agent';
import { protocol as cursorProtocol } from './cursor/protocol';
import { gemini } from './gemini/agent';
import { protocol as geminiProtocol } from './gemini/protocol';
import { opencode } from './opencode/agent';
import { protocol as opencodeProtocol } from './opencode/protocol';

export const AGENTS: Agent[] = [claudeCode, codex, gemini, copilot, opencode, cursor];

/** What `init` connects where it finds no agent, as in an image that is being built. */
export const DEFAULT_AGENTS: Agent[] = [claudeCode, codex, cursor];

/** The paths in a project that show which agents it is set up for. */
export const agentPaths = () => AGENTS.flatMap(({ signs }) => signs.paths);

/** By the agent's name. The first is that of `hardwon hook` with no `--agent`. */
export const PROTOCOLS = {
  claude: claudeCodeProtocol,
  codex: codexProtocol,
  gemini: geminiProtocol,
  copilot: copilotProtocol,
  opencode: opencodeProtocol,
  cursor: cursorProtocol,
};
