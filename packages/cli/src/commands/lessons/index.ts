import type { CommandFactory } from '../../command';
import { backtest } from './backtest';
import { learn } from './learn/learn';
import { patterns } from './patterns/patterns';

export const lessonCommands: CommandFactory[] = [learn, patterns, backtest];
