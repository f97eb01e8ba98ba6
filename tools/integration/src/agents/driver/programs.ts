/** How each real agent is installed, and started headless against a scripted model. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chat } from '../models/chat';
import { generateContent } from '../models/generate-content';
import { messages } from '../models/messages';
import type { Exchange, Part } from '../models/model';
import { responses } from '../models/responses';

interface Start {
  project: string;
  home: string;
  prompt: string;
  args: string[];
  /** The scripted model's. */
  url: string;
  modules: string;
}

interface Program {
  release: string;
  model: (exchange: Exchange<never>) => void;
  shell: (command: string) => Part;
  write: (path: string) => Part;
  read: (path: string) => Part | string;
  /** The turns that start a sub-agent, and wait for it. */
  delegate: (prompt: string) => Part[];
  /** The arguments that continue its latest session. */
  resume: string[];
  launch: (start: Start) => { argv: string[]; env: Record<string, string> };
}

const KEY = 'dummy-key-for-the-mock';
const content = 'Hello';
const description = 'Run it';
const bash = (command: string) => ({ tool: 'bash', input: { command, description } });

const claude: Program = {
  release: '@anthropic-ai/claude-code@2.1.358',
  model: messages,
  write: (file_path) => ({ tool: 'Write', input: { file_path, content } }),
  read: (file_path) => ({ tool: 'Read', input: { file_path } }),
  resume: ['--continue'],
  shell: (command) => ({ tool: 'Bash', input: { command } }),
  delegate: (prompt) => [
    {
      tool: 'Agent',
      input: { description, prompt, subagent_type: 'general-purpose', run_in_background: false },
    },
  ],
  launch: ({ prompt, args, url, modules }) => ({
    argv: [
      join(modules, '@anthropic-ai/claude-code-linux-x64/claude'),
      ...[
        ...args,
        '-p',
        prompt,
        '--permission-mode',
        'default',
        '--allowedTools',
        'Bash,Read,Edit,Write,Agent',
      ],
    ],
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: KEY,
      DISABLE_TELEMETRY: '1',
      DISABLE_ERROR_REPORTING: '1',
      DISABLE_AUTOUPDATER: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    },
  }),
};

const codex: Program = {
  release: '@openai/codex@0.177.3',
  model: responses,
  write(path) {
    const patch = `*** Begin Patch\n*** Add File: ${path}\n+${content}\n*** End Patch\n`;
    return { tool: 'exec', input: `text(await tools.apply_patch(${JSON.stringify(patch)}))` };
  },
  read: (path) => `cat ${path}`,
  resume: ['resume', '--last'],
  // Its current models call every tool from a script.
  shell: (cmd) => ({
    tool: 'exec',
    input: `text(await tools.exec_command(${JSON.stringify({ cmd })}))`,
  }),
  delegate: (message) => [
    {
      tool: 'spawn_agent',
      namespace: 'collaboration',
      input: { task_name: 'part', message, fork_turns: 'none' },
    },
    { tool: 'wait_agent', namespace: 'collaboration', input: { timeout_ms: 60_000 } },
  ],
  launch({ project, home, prompt, args, url, modules }) {
    const config = [
      'model = "gpt-6-sol"',
      'model_provider = "mock"',
      'check_for_update_on_startup = false',
      'approval_policy = "never"',
      'sandbox_mode = "workspace-write"',
      'analytics.enabled = false',
      'feedback.enabled = false',
      'features = { plugins = false, apps = false }',
      `model_providers.mock = { name = "mock", base_url = "${url}/v1", env_key = "MOCK_KEY", wire_api = "responses" }`,
      `projects = { "${project}" = { trust_level = "trusted" } }`,
    ];
    mkdirSync(join(home, '.codex'), { recursive: true });
    const start = [process.execPath, join(modules, '@openai/codex/bin/codex.js'), 'exec'];
    return {
      // A user approves hooks on a screen, which a headless run lacks.
      argv: [
        ...start,
        ...config.flatMap((line) => ['-c', line]),
        '--dangerously-bypass-hook-trust',
        ...args,
        prompt,
      ],
      env: { MOCK_KEY: KEY },
    };
  },
};

const gemini: Program = {
  release: '@google/gemini-cli@0.72.0',
  model: generateContent,
  write: (file_path) => ({ tool: 'write_file', input: { file_path, content } }),
  read: (file_path) => ({ tool: 'read_file', input: { file_path } }),
  resume: ['--resume', 'latest'],
  shell: (command) => ({ tool: 'run_shell_command', input: { command } }),
  delegate: (prompt) => [{ tool: 'invoke_agent', input: { agent_name: 'generalist', prompt } }],
  launch({ project, home, prompt, args, url, modules }) {
    mergeJson(join(home, '.gemini'), 'trustedFolders.json', { [project]: 'TRUST_FOLDER' });
    mergeJson(join(home, '.gemini'), 'settings.json', {
      security: { auth: { selectedType: 'gemini-api-key' } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
    });
    const start = [process.execPath, join(modules, '@google/gemini-cli/bundle/gemini.js')];
    return {
      argv: [...start, '-m', 'gemini-2.5-pro', '--approval-mode', 'yolo', ...args, '-p', prompt],
      env: { GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: url },
    };
  },
};

const copilot: Program = {
  release: '@github/copilot@1.0.102',
  write: (path) => ({ tool: 'create', input: { path, file_text: content } }),
  read: (path) => ({ tool: 'view', input: { path } }),
  model: chat,
  resume: ['--continue'],
  shell: bash,
  delegate: (prompt) => [
    { tool: 'task', input: { name: 'part', description, prompt, agent_type: 'general-purpose' } },
  ],
  launch: ({ prompt, args, url, modules }) => ({
    argv: [
      join(modules, '@github/copilot-linux-x64/copilot'),
      ...args,
      '-p',
      prompt,
      '--no-auto-update',
    ],
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      // This also trusts the folder.
      COPILOT_ALLOW_ALL: 'true',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: KEY,
      COPILOT_MODEL: 'gpt-4.1',
    },
  }),
};

const opencode: Program = {
  release: 'opencode-ai@1.19.5',
  write: (filePath) => ({ tool: 'write', input: { filePath, content } }),
  read: (filePath) => ({ tool: 'read', input: { filePath } }),
  model: chat,
  resume: ['--continue'],
  shell: bash,
  delegate: (prompt) => [
    { tool: 'task', input: { description, prompt, subagent_type: 'general' } },
  ],
  launch({ project, prompt, args, url, modules }) {
    const mock = {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${url}/v1`, apiKey: KEY },
      models: { model: { tool_call: true, limit: { context: 200_000, output: 4000 } } },
    };
    const config = {
      autoupdate: false,
      share: 'disabled',
      model: 'mock/model',
      provider: { mock },
    };
    return {
      argv: [join(modules, 'opencode-linux-x64/bin/opencode'), 'run', ...args, prompt],
      env: {
        PWD: project,
        OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
        OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
        // It tries to install its plugin SDK at the start. Offline, npm gives up at once.
        npm_config_offline: 'true',
      },
    };
  },
};

export const PROGRAMS = { claude, codex, gemini, copilot, opencode };

export type Name = keyof typeof PROGRAMS;

function mergeJson(folder: string, name: string, fields: object): void {
  const path = join(folder, name);
  const found = (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {}) as object;
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, JSON.stringify({ ...found, ...fields }));
}
