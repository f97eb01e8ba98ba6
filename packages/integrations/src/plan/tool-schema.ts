import { fieldsOf } from './json';

interface StandardSchema {
  '~standard'?: {
    validate?(value: unknown): unknown;
    jsonSchema?: { input(options: object): unknown };
  };
}

/** The JSON Schema of a tool's arguments, from a list of tools in any SDK's or provider's shape. It is `{}` if that isn't known. */
export function findSchema(tools: unknown, name: string): unknown {
  const tool = (Array.isArray(tools) ? tools : [])
    .map((one) => fieldsOf(fieldsOf(one).function ?? one))
    .find((one) => one.name === name);
  const schema = tool?.inputSchema ?? tool?.input_schema ?? tool?.parameters ?? tool?.schema;
  const standard = (schema as StandardSchema | undefined)?.['~standard'];
  try {
    return (standard ? standard.jsonSchema?.input({ target: 'draft-07' }) : schema) ?? {};
  } catch {
    // It has a type that JSON Schema lacks, so no value is quoted on its word.
    return {};
  }
}

/** Whether the AI SDK would accept the input for a tool with this `inputSchema`. */
export async function fitsSchema(given: unknown, input: unknown): Promise<boolean> {
  const is_lazy = typeof given === 'function' && !('~standard' in given);
  const schema = (is_lazy ? (given as () => unknown)() : given) as
    (StandardSchema & { validate?(value: unknown): unknown }) | undefined;
  const { issues, success } = fieldsOf(await (schema?.['~standard'] ?? schema)?.validate?.(input));
  return !issues && success !== false;
}
