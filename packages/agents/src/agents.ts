import type { Agent } from './agent';
import { claudeCode } from './claude-code/agent';
import { protocol } from './claude-code/protocol';
import { codex } from './codex/agent';
import { cursor } from './cursor/agent';

/** The one list of agents. */
export const AGENTS: Agent[] = [claudeCode, codex, cursor];

export const findProtocol = () => protocol;
