import type { CommandFactory } from '../../command';

export const contextCommands: CommandFactory[] = [];
