import { AGENTS } from '@hardwon/agents';
import { command, type CommandFactory } from '../../command';
import { init } from './init/init';

/** Only for its help: `hardwon.ts` answers a hook without loading any command. */
const hook: CommandFactory = () =>
  command(
    'hook',
    "Answer one of an agent's hook events from stdin (`init` sets this up)",
    `echo '{"hook_event_name":"SessionStart","session_id":"s1"}' | hardwon hook`,
  ).option('--agent <name>', `whose event it is (default: ${AGENTS[0]?.name})`);

const mcp: CommandFactory = (session) =>
  command(
    'mcp',
    'Serve the MCP tools on stdio (`init` sets this up)',
    'hardwon mcp --project ~/code/shop',
  )
    .option('--project <folder>', 'the project to serve (default: the current one)')
    .action(async ({ project }) => (await import('../../mcp/server')).serve(session, project));

export const agentCommands: CommandFactory[] = [init, hook, mcp];
