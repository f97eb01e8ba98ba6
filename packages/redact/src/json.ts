import { ValidationError, type JsonObject, type JsonValue } from '@hardwon/core-types';
import { redactWords } from './argv';
import { findThroughColour } from './colour';
import { isSecretLiteral, repeatsName } from './position/literal';
import { secrecyOf, secrecyOfArgument } from './position/name';
import { findPrintedSecrets } from './position/output';
import type { Search } from './search';
import { REDACTED, redactSpans } from './span';
import { redactText } from './text';

/** Far above real data, and well within the call stack. */
const DEEPEST_NESTING = 1200;
/** Headers whose secret is found by the syntax of the whole line. */
const HEADER = /^(?:(?:proxy-)?authorization|(?:set-)?cookie)$/i;
/** The fields that hold a command line, and those that hold what it printed. */
const COMMAND = /^(?:command|cmd)$/;
const OUTPUT = /^(?:output|stdout|message)$/;

export function redactValue(root: JsonValue, search: Search): JsonValue {
  function visit(value: JsonValue, name: string, depth: number): JsonValue {
    if (typeof value === 'string') return visitText(value, name);
    // A number is a secret only as a PIN: `"token": 7` is a count or an index.
    if (typeof value === 'number') return /^pass(?:word|code)$/i.test(name) ? REDACTED : value;
    if (typeof value !== 'object' || value === null) return value;
    if (depth > DEEPEST_NESTING) {
      throw new ValidationError(
        'value',
        `is circular, or nested more than ${DEEPEST_NESTING} deep`,
      );
    }
    if (!Array.isArray(value)) return visitObject(value, depth);
    if (isArgv(value, name)) return redactWords(value, search);
    const [first] = value;
    const pairName =
      value.length === 2 && typeof first === 'string' && HEADER.test(first) ? first : name;
    return value.map((item, index) => visit(item, index === 1 ? pairName : name, depth + 1));
  }

  function visitText(text: string, name: string): string {
    if (HEADER.test(name)) return redactText(`${name}: ${text}`, search).slice(name.length + 2);
    if (COMMAND.test(name)) return redactText(text, { ...search, is_command: true });
    const secrecy = /^[A-Z\d_]+$/.test(name) ? secrecyOfArgument(name) : secrecyOf(name);
    if (!secrecy || !isSecretLiteral(text, secrecy) || repeatsName(text, name))
      return redactText(text, search);
    search.found(text);
    return REDACTED;
  }

  function visitObject(object: JsonObject, depth: number): JsonObject {
    const label = object.name ?? object.key ?? object.Name;
    const command = commandOf(object);
    const entries = new Map<string, JsonValue>();
    let renamed = 1;
    for (const [key, value] of Object.entries(object)) {
      const name = typeof label === 'string' && /^value$/i.test(key) ? label : key;
      let safeKey = redactText(key, search);
      // Two secret keys must not become one, which would lose a value.
      while (safeKey !== key && (entries.has(safeKey) || Object.hasOwn(object, safeKey))) {
        safeKey = `${REDACTED} ${++renamed}`;
      }
      const isOutput = command !== undefined && typeof value === 'string' && OUTPUT.test(key);
      entries.set(
        safeKey,
        visit(isOutput ? redactPrinted(command, value) : value, name, depth + 1),
      );
    }
    return Object.fromEntries(entries);
  }

  function redactPrinted(command: string, output: string): string {
    const spans = findThroughColour(output, '', (plain) => findPrintedSecrets(command, plain));
    for (const { start, end } of spans) search.found(output.slice(start, end));
    return redactSpans(output, spans);
  }

  return visit(root, '', 0);
}

function commandOf({ command, cmd, argv }: JsonObject): string | undefined {
  const given = command ?? cmd ?? argv;
  if (!Array.isArray(given)) return typeof given === 'string' ? given : undefined;
  // In `sh -c script`, the script is the command.
  const words = given.filter((word) => typeof word === 'string');
  return words.join(' ').replace(/^\S*sh -l?c /, '');
}

function isArgv(list: JsonValue[], name: string): list is string[] {
  return (
    list.every((item) => typeof item === 'string') &&
    (name === 'argv' || list.some((item) => /^--?[a-z]/i.test(item)))
  );
}
