import type { CommandFactory } from '../../command';
import { context } from './context';

export const contextCommands: CommandFactory[] = [context];
