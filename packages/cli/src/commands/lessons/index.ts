import type { CommandFactory } from '../../command';
import { backtest } from './backtest';
import { learn } from './learn/learn';
import { patterns } from './patterns/patterns';
import { reflect } from './reflect';

export const lessonCommands: CommandFactory[] = [learn, patterns, backtest, reflect];
