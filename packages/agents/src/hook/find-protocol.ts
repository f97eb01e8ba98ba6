import { ValidationError } from '@hardwon/core-types';
import type { Machine } from '../agent';
import { PROTOCOLS } from '../agents';
import type { Fields } from '../json/loose';
import { isStoppedByUs } from '../run/call';
import type { Protocol } from './protocol';

const ASK_THE_USER =
  "This call needs the user's approval, which can't be asked for from here. Don't try another " +
  'way: ask the user, who can make the call for you.';

/**
 * The protocol of the agent that sent an event.
 *
 * @param name is the agent whose settings ran the hook. The default is the first in the list.
 */
export function findProtocol(name: string | undefined, payload: Fields, env: Machine['env']) {
  const names = Object.keys(PROTOCOLS);
  const all: Protocol[] = Object.values(PROTOCOLS);
  const named = all[name === undefined ? 0 : names.indexOf(name)];
  if (!named) throw new ValidationError('--agent', `must be one of ${names.join(', ')}`);
  const guest = name === undefined ? all.find((one) => one.claims?.(payload, env)) : undefined;
  const protocol = guest ?? named;

  return {
    ...protocol,
    read(payload) {
      const event = protocol.read(payload);
      return event?.type === 'after' && isStoppedByUs(event.action) ? undefined : event;
    },
    answer(verdict, payload) {
      if (verdict.decision !== 'ask' || protocol.asks) return protocol.answer(verdict, payload);
      const text = `${verdict.text}\n${ASK_THE_USER}`;
      return protocol.answer({ decision: 'deny', text }, payload);
    },
  } satisfies Protocol;
}
