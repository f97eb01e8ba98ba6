/** The command that these arguments name, told without parsing them. */
export function commandName(argv: string[]): string | undefined {
  return argv.find((word, index) => !word.startsWith('-') && argv[index - 1] !== '--store');
}
