import type { CommandFactory } from '../../command';

export const decisionCommands: CommandFactory[] = [];
