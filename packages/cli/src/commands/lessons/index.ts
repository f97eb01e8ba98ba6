import type { CommandFactory } from '../../command';
import { refreshingBlock } from '../instructions/block';
import { instructions } from '../instructions/instructions';
import { backtest } from './backtest';
import { learn } from './learn/learn';
import { patterns } from './patterns/patterns';
import { reflect } from './reflect';

export const lessonCommands: CommandFactory[] = [
  refreshingBlock(learn),
  refreshingBlock(patterns),
  backtest,
  instructions,
  reflect,
];
