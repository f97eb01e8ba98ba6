import { expect, test } from '@jest/globals';
import { History } from '../../history.fixture';
import { typedByPerson } from './typed';

const SAID =
  "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n";

async function pendingAfter(call, output) {
  const history = new History();
  await history.plans(3, { ...call, outcome: 'refused', output });
  const { pending } = await history.service.report();
  return pending.flatMap(({ preventive_checks }) => preventive_checks);
}

test.each([
  `${SAID}use podman here`,
  `${SAID}use podman here\n\nNote: The user's next message may contain a correction.`,
  `${SAID}use podman here\n<system-reminder>Keep a list.</system-reminder>`,
  'The user rejected permission to use this specific tool call with the following feedback: use podman here',
])('what a user typed waits for approval, and no more than that: %j', async (output) => {
  expect(await pendingAfter({ command: 'docker ps' }, output)).toEqual([
    expect.stringMatching(/use podman here`?$/),
  ]);
});

test.each([
  [{ command: 'docker ps' }, `${SAID}No, wait!`],
  [{ command: 'docker ps' }, `${SAID}The user wants to clarify these questions.`],
  [
    { command: 'docker ps' },
    "The user doesn't want to proceed with this tool use. STOP what you are doing.",
  ],
  [{ tool: 'ExitPlanMode', input: {} }, `${SAID}Put the button on the left`],
])('nothing waits after %j is refused with %j', async (call, output) => {
  expect(await pendingAfter(call, output)).toEqual([]);
});

test.each([
  ['The user wants to pay by card', 'The user wants to pay by card'],
  ['<system-reminder>A list.</system-reminder>\nuse tabs', 'use tabs'],
  ['<task-notification>Done</task-notification>', ''],
  ['[Request interrupted by user]', ''],
  ['This session is being continued from a previous conversation.', ''],
])('of %j, a person typed %j', (text, typed) => {
  expect(typedByPerson(text)).toBe(typed);
});
