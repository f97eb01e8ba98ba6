import type { CommandFactory } from '../../command';
import { doctor } from './doctor/doctor';
import { exportCommand } from './export';
import { forget } from './forget/forget';
import { importCommand } from './import';
import { prune } from './prune';

export const storeCommands: CommandFactory[] = [
  doctor,
  exportCommand,
  importCommand,
  prune,
  forget,
];
