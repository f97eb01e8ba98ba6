/** Whether these arguments run `hook`, however wrong its options are. Its help is not a run. */
export function isHookCall(argv: string[]): boolean {
  const name = argv.find((word, index) => !word.startsWith('-') && argv[index - 1] !== '--store');
  return name === 'hook' && !argv.includes('--help') && !argv.includes('-h');
}
