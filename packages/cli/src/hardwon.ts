#!/usr/bin/env node
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isHookCall } from './hook/is-hook-call';
import { runHook } from './hook/run-hook';
import type * as Commands from './main';

async function start(argv: string[]): Promise<void> {
  // A hook runs before and after every tool call, so it loads none of the other commands.
  if (isHookCall(argv)) return runHook(argv);
  const { main } = (await import(
    pathToFileURL(join(__dirname, 'main.mjs')).href
  )) as typeof Commands;
  process.exitCode = await main(argv);
}

void start(process.argv.slice(2));
