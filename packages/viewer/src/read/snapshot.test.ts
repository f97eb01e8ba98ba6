import { expect, test } from '@jest/globals';
import { toSnapshot } from './snapshot';

test.each([
  [{ role: 'tool', tool_call_id: 'c1', content: 'done' }, 'tool', 'done'],
  [
    { role: 'assistant', tool_call: { name: 'Edit', input: { path: 'a', text: 'b\nc' } } },
    'call Edit',
    'path: a\ntext:\nb\nc',
  ],
  [
    { role: 'assistant', content: null, refusal: 'no' },
    'assistant',
    '{\n  "content": null,\n  "refusal": "no"\n}',
  ],
  ['bare', 'message', 'bare'],
])('the message %j is readable', (message, label, text) => {
  const { messages } = toSnapshot({ context_data: { messages: [message] }, actor_state: null });
  expect(messages).toEqual([{ label, text }]);
});

test('what is no conversation is kept too', () => {
  expect(toSnapshot({ context_data: { messages: 3 }, actor_state: false }).fields).toEqual([
    { label: 'messages', text: '3' },
    { label: 'actor state', text: 'false' },
  ]);
  expect(toSnapshot({ context_data: 0, actor_state: null }).fields).toEqual([
    { label: 'context', text: '0' },
  ]);
});
