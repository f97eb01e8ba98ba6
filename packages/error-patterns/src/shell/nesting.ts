// Far more than people write. The parser slows steeply with each substitution left unclosed.
const DEEPEST_NESTING = 16;
/** The depth is only estimated, since a bracket may be quoted, so the number is bounded too. */
const MOST_SUBSTITUTIONS = 300;

/** The script, cut short where its substitutions get absurdly deep or many. */
export function upToDeepNesting(script: string): string {
  let depth = 0;
  let count = 0;
  for (const { 0: bracket, index } of script.matchAll(/[$<>]\(|\$\{|[)}]/g)) {
    depth = bracket.length > 1 ? depth + 1 : Math.max(0, depth - 1);
    if (bracket === '$(') count++;
    if (depth > DEEPEST_NESTING || count > MOST_SUBSTITUTIONS) return script.slice(0, index);
  }
  return script;
}
