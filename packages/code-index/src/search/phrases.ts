const wordsOf = (text: string) => text.toLowerCase().match(/\w+/g) ?? [];

/**
 * For each text, how many runs of three words it shares with the task. A run that several texts
 * have is divided among them.
 */
export function countSharedPhrases(task: string, texts: readonly string[]): number[] {
  const words = wordsOf(task);
  const vocabulary = new Set(words);
  const holders = new Map<string, Set<number>>();
  for (let end = 3; end <= words.length; end++)
    holders.set(words.slice(end - 3, end).join(' '), new Set());

  (holders.size === 0 ? [] : texts).forEach((text, place) => {
    const found = wordsOf(text);
    for (let end = 0, run = 0; end < found.length; end++) {
      run = vocabulary.has(found[end] ?? '') ? run + 1 : 0;
      if (run >= 3) holders.get(`${found[end - 2]} ${found[end - 1]} ${found[end]}`)?.add(place);
    }
  });

  const counts = texts.map(() => 0);
  for (const places of holders.values()) {
    for (const place of places) counts[place] = (counts[place] ?? 0) + 1 / places.size;
  }
  return counts;
}
