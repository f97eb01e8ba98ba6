import type { CommandFactory } from '../../command';
import { correct } from './correct';
import { diff } from './diff';
import { explain } from './explain';
import { plans } from './plans';
import { tree } from './tree';

export const decisionCommands: CommandFactory[] = [plans, tree, explain, correct, diff];
