import { homedir } from 'node:os';
import type { JsonValue } from '@hardwon/core-types';
import { scrubJson } from '@hardwon/loop';
import type { Session } from '../../../session';

/** People's words as they are stored and shared: no secrets, and none of this machine's folders. */
export async function scrubWording<Wording>(session: Session, wording: Wording): Promise<Wording> {
  const json = JSON.parse(JSON.stringify(wording)) as JsonValue;
  return (await scrubJson(json, { root: session.project.root, home: homedir() })) as Wording;
}
