/** Scenarios on disk: one JSON file each, named after it. */
import { existsSync, readdirSync } from 'node:fs';
import { link, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { HardwonError, NewerFormatError, newId, validate } from '@hardwon/core-types';
import { applyEdits, modify } from 'jsonc-parser';
import { EditedJson, readText } from './edited-json';
import { SCENARIO_VERSION, scenarioSchema, type Scenario } from './schema';

/** The paths of the scenario files in a folder and below it. A folder that doesn't exist has none. */
export async function listScenarios(folder: string): Promise<string[]> {
  return listScenariosNow(folder);
}

/** YAML is listed too, so that it is reported as faulty and not passed over. */
const EXTENSION = /\.(?:json[c5]?|ya?ml)(?:\.txt)?$/i;

/** A test runner wants its tests declared before anything is awaited. */
export function listScenariosNow(folder: string): string[] {
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return names
    .filter((name) => EXTENSION.test(name) && !/(?:^|[/\\])\./.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** The file's name without its extension, after any folders between it and `.hardwon/scenarios/`. */
export function nameOfFile(path: string): string {
  const inner = /^(?:.*\/)?\.hardwon\/scenarios\/(.*)/.exec(
    resolve(path).replaceAll(sep, '/'),
  )?.[1];
  return (inner ?? basename(path)).replace(EXTENSION, '');
}

/** Rejects with the file, the line and the cause if the file is faulty. */
export async function readScenario(path: string): Promise<Scenario> {
  return parseScenario(path, readText(path));
}

export function parseScenario(path: string, text: string): Scenario {
  const json = new EditedJson(path, text);
  const { version } = Object(json.value) as { version?: unknown };
  if (typeof version === 'number' && version > SCENARIO_VERSION) {
    throw new NewerFormatError(path, version, SCENARIO_VERSION);
  }
  return json.read(scenarioSchema, json.value, 'the scenario');
}

/** Writes `<folder>/<name>.json`, whole or not at all, and resolves to its path. */
export async function saveScenario(
  scenario: Scenario,
  folder: string,
  { overwrite = false } = {},
): Promise<string> {
  const valid = validate(scenarioSchema, scenario, 'scenario');
  const path = join(folder, `${valid.name}.json`);
  await mkdir(folder, { recursive: true });
  try {
    await publish(path, `${JSON.stringify(valid, null, 2)}\n`, overwrite ? rename : link);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new HardwonError(
      'exists',
      `${path} exists already. Choose another name, or overwrite it.`,
    );
  }
  return path;
}

/** Lets a scenario run from now on. */
export async function confirmScenario(path: string): Promise<Scenario> {
  const scenario = await readScenario(path);
  await setField(path, 'confirmed', true);
  return { ...scenario, confirmed: true };
}

/** Sets a field of a scenario's file, or removes it. The file's comments and layout are kept. */
export async function setField(path: string, field: keyof Scenario, value: unknown): Promise<void> {
  const text = readText(path);
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  await publish(
    path,
    applyEdits(text, modify(text, [field], value, { formattingOptions })),
    rename,
  );
}

/** `link` fails if the file exists; `rename` replaces it. */
async function publish(path: string, text: string, move: typeof link): Promise<void> {
  const draft = join(dirname(path), `.${newId()}.tmp`);
  try {
    await writeFile(draft, text);
    await move(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
