#!/usr/bin/env node
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { commandName } from './command-name';
import { loadBundle } from './hook/bundles';
import type * as Commands from './main';

async function start(argv: string[]): Promise<void> {
  // A hook runs before and after every tool call, so it loads none of the other commands.
  const wantsHelp = argv.includes('--help') || argv.includes('-h');
  if (commandName(argv) === 'hook' && !wantsHelp)
    return loadBundle('run-hook').runHook(argv, loadBundle);
  const { main } = (await import(
    pathToFileURL(join(__dirname, 'main.mjs')).href
  )) as typeof Commands;
  process.exitCode = await main(argv);
}

void start(process.argv.slice(2));
