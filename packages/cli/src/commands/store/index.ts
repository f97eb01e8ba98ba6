import type { CommandFactory } from '../../command';

export const storeCommands: CommandFactory[] = [];
