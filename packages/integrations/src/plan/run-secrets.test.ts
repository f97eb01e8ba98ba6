import { expect, test } from '@jest/globals';
import { RunSecrets } from './run-secrets';

const input = { command: 'printenv DB_PASSWORD' };
const text = 'open sesame\n';

test.each([
  [
    'AI SDK',
    { content: [{ toolCallId: '1', toolName: 'bash', input }] },
    { content: [{ toolCallId: '1', output: { type: 'json', value: { stdout: text } } }] },
  ],
  [
    'LangChain',
    { content: '', tool_calls: [{ id: '1', name: 'bash', args: input }] },
    { content: text, tool_call_id: '1' },
  ],
  [
    'OpenAI Agents',
    { content: { callId: '1', name: 'bash', arguments: JSON.stringify(input) } },
    { content: { callId: '1', output: { type: 'text', text } } },
  ],
])("%s: what an earlier run's command printed goes from the prompt", (_, call, result) => {
  const prompt = [call, result, { content: 'It is open sesame.' }];
  const redacted = JSON.stringify(new RunSecrets().redactPrompt(prompt));
  expect(redacted).toBe(JSON.stringify(prompt).replaceAll('open sesame', '[REDACTED]'));
});
