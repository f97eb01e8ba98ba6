import type { CommandFactory } from '../../command';
import { learn } from './learn/learn';
import { patterns } from './patterns/patterns';

export const lessonCommands: CommandFactory[] = [learn, patterns];
