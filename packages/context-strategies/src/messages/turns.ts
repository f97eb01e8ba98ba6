import { callIdsOf, speakerOf, type Message } from './message';

/**
 * A conversation as the lists that stay or go together. The first is all that comes before the
 * model's first answer. Each later one is a message from the user or the system, or an answer with
 * its reasoning, its calls and their results.
 */
export function toTurns(messages: readonly Message[]): Message[][] {
  const starts = [0];
  const call_places = new Map<unknown, number>();
  let previous: string | undefined;
  messages.forEach((message, place) => {
    const speaker = speakerOf(message);
    if (speaker === 'tool') {
      // Whatever came between a call and its result stays with them.
      const call = Math.min(...callIdsOf(message).map((id) => call_places.get(id) ?? place));
      while ((starts.at(-1) ?? 0) > call) starts.pop();
    } else {
      for (const id of callIdsOf(message)) call_places.set(id, place);
      const is_opening = starts.length === 1 && speaker !== 'assistant';
      const goes_on = speaker === 'assistant' && previous === 'assistant';
      if (!is_opening && !goes_on) starts.push(place);
    }
    previous = speaker;
  });
  return starts.map((start, turn) => messages.slice(start, starts[turn + 1]));
}
