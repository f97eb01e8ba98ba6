import * as z from 'zod';
import { parseJson } from '../parse-json';
import { EditedJson, readText } from '../scenario/edited-json';
import { stepSchema, type AgentStep } from '../scenario/schema';

const listSchema = z.array(stepSchema);

/** Reads a JSON list of steps, an object with `steps`, or one step on each line. */
export async function readSteps(path: string): Promise<AgentStep[]> {
  const text = readText(path);
  const lines = text.split('\n');
  const isStepPerLine = stepSchema.safeParse(
    parseJson(lines.find((line) => line.trim()) ?? ''),
  ).success;
  // As a list with the same lines, so that a fault is reported where it stands.
  const list = () => `[${lines.map((line) => (line.trim() ? `${line.trim()},` : '')).join('\n')}]`;
  const json = new EditedJson(path, isStepPerLine ? list() : text);
  return Array.isArray(json.value)
    ? json.read(listSchema, json.value, 'the steps')
    : json.read(z.object({ steps: listSchema }), json.value, 'the file').steps;
}
