import { createInterface } from 'node:readline/promises';

/** Asks on the terminal. Enter alone gives the default. */
export async function confirm(question: string, by_default: boolean): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D reject the question.
  const reply = await terminal
    .question(`${question} ${by_default ? '[Y/n]' : '[y/N]'} `)
    .catch(() => 'no');
  terminal.close();
  return reply.trim() === '' ? by_default : /^y(es)?$/i.test(reply.trim());
}
