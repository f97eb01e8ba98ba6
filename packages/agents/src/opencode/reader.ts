import type { Format } from '../formats/format';
import { fields, isFields, label, list, text, time, type Fields } from '../json/loose';
import { Run } from '../run/run';
import { callOf, resultOf } from './tools';

/** A session as `opencode export` prints it: its `info`, and messages that each have `parts`. */
export const format: Format = {
  lists: ['messages'],
  recognises: (step) => isFields(step.info) && 'role' in step.info && Array.isArray(step.parts),
  open(sink, header) {
    const session = fields(header.info);
    const [own, parent] = [text(session.id), text(session.parentID)];
    const names = { plan_id: parent ?? own, thread: parent && own };
    const run = new Run(sink, { ...names, source: 'opencode', live: true });
    run.root = text(session.directory);
    return {
      read({ info, parts }) {
        const { role, time: times } = fields(info);
        run.advance(time(Number(fields(times).created) / 1000));
        for (const part of list(parts).map(fields)) {
          if (part.type === 'tool') readCall(run, part, own);
          else if (part.type !== 'text' && part.type !== 'reasoning') continue;
          else if (role === 'user')
            run.prompt(label(part.text), { automatic: part.synthetic === true });
          else run.say('assistant', text(part.text));
        }
      },
      end: () => run.end(),
    };
  },
};

function readCall(run: Run, part: Fields, session_id: string | undefined): void {
  const [id, result] = [text(part.callID), resultOf(part)];
  if (id === undefined || text(part.tool) === undefined) return;
  const call = { id, ...callOf(part, session_id ?? label(part.sessionID), run.root) };
  run.call(call);
  if (result) run.answer(call, result);
}
