import type { CommandFactory } from '../../command';
import { refreshingBlock } from '../instructions/block';
import { doctor } from './doctor/doctor';
import { exportCommand } from './export';
import { forget } from './forget/forget';
import { importCommand } from './import';
import { prune } from './prune';
import { trust } from './trust';

export const storeCommands: CommandFactory[] = [
  doctor,
  trust,
  exportCommand,
  importCommand,
  refreshingBlock(prune),
  refreshingBlock(forget),
];
