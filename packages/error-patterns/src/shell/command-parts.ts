import type { Command, Redirection, Word } from 'unbash';
import type { SimpleCommand } from './simple-command';
import { expand, type Variables } from './variables';

const FLAG = /^--?[A-Za-z][^\s=]*(?==|$)/;

const valuesOf = (word: Word, variables: Variables | undefined) =>
  variables ? expand(word, variables) : [word.value];

/** The program and its arguments. */
export function wordsOf({ name, args }: Command, variables?: Variables): string[] {
  return [...(name ? [name] : []), ...args].flatMap((arg) => {
    if (arg.type === 'Word') return valuesOf(arg, variables);
    if (arg.value.type !== 'Word') return arg.text;
    return `${arg.name}=${valuesOf(arg.value, variables).join(' ')}`;
  });
}

export function sortArguments(args: string[]): Pick<SimpleCommand, 'flags' | 'operands'> {
  return {
    flags: args.flatMap((arg) => FLAG.exec(arg)?.[0] ?? []),
    operands: args.filter((arg) => arg !== '--' && !FLAG.test(arg)),
  };
}

export function prefixOf({ prefix }: Command, variables?: Variables): Record<string, string> {
  return Object.fromEntries(
    prefix.flatMap((item) =>
      item.type === 'Assignment' && item.value.type === 'Word'
        ? [[item.name, valuesOf(item.value, variables).join(' ')]]
        : [],
    ),
  );
}

export function redirectsOf(
  redirects: readonly Redirection[],
  variables: Variables | undefined,
): Pick<SimpleCommand, 'stdin' | 'reads' | 'writes' | 'appends'> {
  const filesOf = (operators: RegExp) =>
    redirects
      .flatMap((one) =>
        one.type === 'Redirect' && one.target && operators.test(one.operator)
          ? valuesOf(one.target, variables)
          : [],
      )
      .filter((path) => !path.startsWith('/dev/'));
  const input = redirects.findLast(({ type }) => type !== 'Redirect');
  return {
    stdin: input?.type === 'HereDoc' ? input.body.text : (input?.target?.value ?? null),
    reads: filesOf(/^<$/),
    writes: filesOf(/^&?>[>|]?$/),
    appends: redirects.some(({ operator }) => operator.endsWith('>>')),
  };
}
