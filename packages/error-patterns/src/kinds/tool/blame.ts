import type { Call } from '../../calls/call';
import { onHead } from '../../calls/triggers';
import type { Blame, Reading } from '../../engine/kind';
import { FINGERPRINT_VERSION } from '../../fingerprint';
import { mentions } from '../../match/mentions';
import { clip } from '../../model/phrasing';
import { isOutage } from '../command/outage';
import { Masker } from './mask';
import { readToolError } from './tool-error';
import { argumentsOf, type Arguments } from './values';

export const LONGEST_LINE = 240;

const BAD_ARGUMENTS =
  /InputValidationError|invalid (?:arguments|parameters|input)|params(?:\/\w+)? must/i;
const NO_TOOL =
  /no such tool|unavailable tool|unknown tool|is not a valid tool|\btool \S+ (?:was )?not found/i;
const NO_NAME =
  /(?:unknown|unexpected|unrecogni[sz]ed|unsupported|no such)(?: keyword)? (?:arg|param|key|field|option|propert)/i;
const NO_VALUE = /unknown|unsupported|unrecogni[sz]ed|no such|not (?:found|supported|an? valid)/i;

/** The call, if it is this kind's: that of any tool but a file tool, or one with bad arguments. */
export function failedCall(action: Reading): Call | undefined {
  const {
    outcome,
    calls: [call],
    output,
  } = action;
  if (outcome !== 'failed' || call?.via !== 'tool') return undefined;
  return call.role === 'work' || BAD_ARGUMENTS.test(output.slice(0, 200)) ? call : undefined;
}

/** Failures are filed by their tool and masked error. Which argument was at fault, a fix shows. */
export function blameTool(call: Call, action: Reading): (Blame & { masker: Masker }) | undefined {
  const { head: tool } = call;
  const error = readToolError(action.output);
  if (isOutage(error) || !/^[\w.:-]{1,100}$/.test(tool)) return undefined;
  const given = argumentsOf(call);
  const masker = new Masker(tool, error, action.input_schema);
  const is_public = !action.is_private;
  const signature = clip(masker.mask(given), LONGEST_LINE);
  const subject = findMissing(tool, given, masker, is_public);
  const cause = {
    signature,
    version: FINGERPRINT_VERSION,
    line: is_public ? clip(error, LONGEST_LINE) : signature,
    call: subject && subject !== tool ? `${tool}(${subject})` : tool,
    subject,
    folder: null,
    setup: false,
    named: true,
    stands_alone: subject !== null,
    category: 'tool',
  };
  return { call, trigger: onHead(call), identity: [tool, subject ?? signature], cause, masker };
}

/** What the error says doesn't exist: the tool, an argument, or a value that is no user's. */
function findMissing(
  tool: string,
  given: Arguments,
  masker: Masker,
  is_public: boolean,
): string | null {
  const { error } = masker;
  if (NO_TOOL.test(error)) return tool;
  const [name, value] =
    Object.entries(given).find(
      ([, one]) => String(one).length > 1 && mentions(error, String(one)),
    ) ?? [];
  if (name !== undefined)
    return is_public && NO_VALUE.test(error) ? `${name}=${JSON.stringify(value)}` : null;
  const after = error.slice(Math.max(error.search(NO_NAME), 0));
  const unknown = Object.keys(given).find(
    (one) => masker.name(one) === one && mentions(after, one),
  );
  return (NO_NAME.test(error) && unknown) || null;
}
