import { resolve } from 'node:path';
import { HardwonError, newId } from '@hardwon/core-types';
import { redact } from '@hardwon/redact';
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Session } from '../session';
import { VERSION } from '../version';
import { brief, check_command, find_context } from './advice-tools';
import { explain_decision, record_decision } from './decision-tools';
import { draft_feedback, record_lesson } from './failure-tools';
import { backtest, reflect } from './rule-tools';
import type { Tool, ToolCall } from './tool';

const TOOLS = {
  brief,
  find_context,
  check_command,
  record_decision,
  explain_decision,
  record_lesson,
  draft_feedback,
  reflect,
  backtest,
};

const INSTRUCTIONS =
  'hardwon remembers what failed in this project and what fixed it. `brief` is the place to start a task.';

/** Serves until stdin closes. Each call opens the project afresh, and so sees every edit. */
export function serve(session: Session, folder = '.'): void {
  const { root } = session.fork(resolve(session.cwd, folder)).project;
  const plan_id = newId();

  serveStdio(() => {
    const server = new McpServer(
      { name: 'hardwon', version: VERSION },
      { instructions: INSTRUCTIONS },
    );
    for (const [name, tool] of Object.entries(TOOLS)) {
      const { title, description, writes } = tool;
      const annotations = {
        readOnlyHint: !writes,
        idempotentHint: !writes,
        destructiveHint: false,
        openWorldHint: false,
      };
      server.registerTool(
        name,
        { title, description, annotations, inputSchema: tool.input, outputSchema: tool.output },
        (input) => callTool(tool, input, { session: session.fork(root), plan_id }),
      );
    }
    return server;
  });
}

async function callTool(
  tool: Tool,
  input: Record<string, unknown>,
  call: ToolCall,
): Promise<CallToolResult> {
  try {
    if (tool.writes && call.session.disabled)
      throw new HardwonError('disabled', 'HARDWON_DISABLE has turned recording off.');
    // Parsing drops the fields that the schema doesn't promise.
    const structuredContent = tool.output.parse(await tool.run(input, call));
    return {
      structuredContent,
      content: [{ type: 'text', text: JSON.stringify(structuredContent) }],
    };
  } catch (error) {
    return {
      isError: true,
      content: [{ type: 'text', text: await redact((error as Error).message) }],
    };
  } finally {
    await call.session.close();
  }
}
