import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** A relative value would name a folder of the current project, so it is ignored, as XDG says. */
function userDir(variable: string, fallback: string): string {
  const named = process.env[variable] ?? '';
  return join(isAbsolute(named) ? named : join(homedir(), fallback), 'hardwon');
}

/** For a person's own rules, and what they trust. */
export const userConfigDir = () => userDir('XDG_CONFIG_HOME', '.config');

export const userCacheDir = () => userDir('XDG_CACHE_HOME', '.cache');
