import type { CommandFactory } from '../../command';

export const feedbackCommands: CommandFactory[] = [];
