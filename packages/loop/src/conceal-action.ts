import type { ActionInput } from '@hardwon/core-types';
import { concealFolders, mapStrings, type Folders } from './folders';
import { inputToJson } from './to-json';

/** An action that has yet to run, with placeholders for its folders as stored patterns have. */
export function concealAction(action: ActionInput, folders: Folders): ActionInput {
  const redact = (text: string) => concealFolders(text, folders);
  return {
    ...action,
    command: action.command && redact(action.command),
    cwd: action.cwd && redact(action.cwd),
    input: mapStrings(inputToJson(action.input), redact),
  };
}
