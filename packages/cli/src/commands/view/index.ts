import type { CommandFactory } from '../../command';

export const viewCommands: CommandFactory[] = [];
