import type { CommandFactory } from '../../command';

export const lessonCommands: CommandFactory[] = [];
