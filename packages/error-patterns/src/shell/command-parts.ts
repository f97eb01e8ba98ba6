import type { Command } from 'unbash';
import type { SimpleCommand } from './simple-command';

const FLAG = /^--?[A-Za-z][^\s=]*(?==|$)/;

/** The program and its arguments. */
export function wordsOf({ name, args }: Command): string[] {
  return [...(name ? [name] : []), ...args].map((arg) => {
    if (arg.type === 'Word') return arg.value;
    return arg.value.type === 'Word' ? `${arg.name}=${arg.value.value}` : arg.text;
  });
}

export function sortArguments(args: string[]): Pick<SimpleCommand, 'flags' | 'operands'> {
  return {
    flags: args.flatMap((arg) => FLAG.exec(arg)?.[0] ?? []),
    operands: args.filter((arg) => arg !== '--' && !FLAG.test(arg)),
  };
}

export function prefixOf({ prefix }: Command): Record<string, string> {
  return Object.fromEntries(
    prefix.flatMap((item) =>
      item.type === 'Assignment' && item.value.type === 'Word'
        ? [[item.name, item.value.value]]
        : [],
    ),
  );
}

export function stdinOf({ redirects }: Command): string | null {
  const input = redirects.findLast(({ type }) => type !== 'Redirect');
  if (!input) return null;
  return input.type === 'HereDoc' ? input.body.text : (input.target?.value ?? null);
}

export function writesOf({ redirects }: Command): string[] {
  return redirects.flatMap((redirect) =>
    redirect.type === 'Redirect' && redirect.target && /^&?>[>|]?$/.test(redirect.operator)
      ? [redirect.target.value].filter((path) => !path.startsWith('/dev/'))
      : [],
  );
}
