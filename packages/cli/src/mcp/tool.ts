import type * as z from 'zod';
import type { Session } from '../session';

/** What a tool is given beside its arguments. */
export interface ToolCall {
  session: Session;
  /** The plan of this connection, for a call that names none. */
  plan_id: string;
}

export interface Tool<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodObject = z.ZodObject,
> {
  title: string;
  /** Says when to call it: this is all that a model has to go by. */
  description: string;
  /** Whether it adds to the store. No tool deletes, or reaches outside the project. */
  writes: boolean;
  input: Input;
  output: Output;
  run(input: z.output<Input>, call: ToolCall): Promise<z.input<Output>>;
}

/** Ties `run` to the two schemas. */
export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Input, Output>,
): Tool {
  return tool;
}
