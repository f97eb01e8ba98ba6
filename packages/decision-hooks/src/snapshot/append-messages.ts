import { NotFoundError, ValidationError, type JsonValue } from '@hardwon/core-types';
import type { DecisionRepository } from '../repository/decision-repository';
import { encode, extendChain, joinMembers, type Encoded } from './encode';
import { member } from './json-shape';
import { PartNode } from './part-node';
import { readValue } from './read-value';

export interface ContextAppend {
  to: string | null;
  messages: JsonValue[];
}

/** Encodes `{ messages }` just as if it had been given whole, reading only the end of the list. */
export async function appendMessages(
  repository: DecisionRepository,
  append: ContextAppend,
  known_tail?: PartNode,
): Promise<Encoded> {
  if (append.to === null) return encode({ messages: append.messages });
  const tail = known_tail ?? (await findTail(repository, await contextRef(repository, append.to)));
  // With no chain yet, the list is short enough to read.
  if (!tail) return encode(await readAppended(repository, append));

  const items = append.messages.map((message) => encode(message));
  return joinMembers([['messages', extendChain([{ node: tail, end: 0 }], items)]]);
}

/** The end of the list in an appended context, as `findTail` would read it. */
export function tailOf(context: PartNode | undefined): PartNode | undefined {
  const { messages } = (context?.cell ?? {}) as { messages?: unknown };
  const is_chain = messages instanceof PartNode && messages.list_hash !== undefined;
  return is_chain
    ? new PartNode(messages.ref, undefined, undefined, messages.list_hash)
    : undefined;
}

/** The context that an append stands for. */
export async function readAppended(
  repository: DecisionRepository,
  { to, messages }: ContextAppend,
): Promise<JsonValue> {
  const before =
    to === null ? [] : await readMessages(repository, await contextRef(repository, to));
  return { messages: [...before, ...messages] };
}

async function contextRef(repository: DecisionRepository, decision_id: string): Promise<string> {
  const decision = await repository.get(decision_id);
  if (!decision) throw new NotFoundError('decision', decision_id);
  return decision.context_snapshot.hot_context_ref;
}

async function findTail(
  repository: DecisionRepository,
  ref: string,
): Promise<PartNode | undefined> {
  const root = await repository.getPart(ref);
  const cell = root && member(JSON.parse(root.body) as JsonValue, 'messages');
  const child =
    Array.isArray(cell) && typeof cell[0] === 'number' ? root?.children[cell[0]] : undefined;
  const tail = child === undefined ? undefined : await repository.getPart(child);
  return tail?.list_hash ? new PartNode(tail.ref, undefined, undefined, tail.list_hash) : undefined;
}

async function readMessages(repository: DecisionRepository, ref: string): Promise<JsonValue[]> {
  const context = await readValue(repository, ref);
  const messages = context === null ? [] : member(context, 'messages');
  if (Array.isArray(messages)) return messages;
  throw new ValidationError(
    'context_append.to',
    'must be a decision whose context has a list of messages',
  );
}
