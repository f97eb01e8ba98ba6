import type { CommandFactory } from '../../command';

export const agentCommands: CommandFactory[] = [];
