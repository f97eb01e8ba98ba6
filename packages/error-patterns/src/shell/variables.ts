import { PROJECT_PLACEHOLDER } from '@hardwon/core-types';

/** By name, the values that the line itself gave each. A loop's variable has several. */
export type Variables = Map<string, string[]>;

const EXPANSION =
  /\$(?:(\w+)|\{(\w+)\}|\((pwd|git rev-parse --show-toplevel|which \w+|command -v \w+)\))/g;
/** No path is longer, and `a=$a$a` can't grow without end. */
const LONGEST_VALUE = 4096;

function valuesOf(name: string, variables: Variables): string[] | undefined {
  if (variables.has(name)) return variables.get(name);
  if (/_PROJECT_DIR$|--show-toplevel$/.test(name)) return [PROJECT_PLACEHOLDER];
  if (name.includes(' ')) return name.split(' ').slice(-1);
  return name === 'HOME' ? ['~'] : name.toUpperCase() === 'PWD' ? ['.'] : undefined;
}

/** The words that one word becomes. What the line doesn't show stays as it was typed. */
export function expand(
  { text, value }: { text: string; value: string },
  variables: Variables,
): string[] {
  if (!value.includes('$') || text.startsWith("'")) return [value];
  const known = (groups: (string | undefined)[]) => valuesOf(groups.find(Boolean) ?? '', variables);
  const counts = Array.from(value.matchAll(EXPANSION), ([, ...names]) => known(names)?.length ?? 1);
  const length = counts.reduce((most, count) => Math.max(most, count), 1);
  const results = Array.from({ length }, (_, index) =>
    value.replace(EXPANSION, (whole, ...rest: string[]) => {
      const values = known(rest.slice(0, 3));
      return values?.[index] ?? values?.[0] ?? whole;
    }),
  );
  return /^\$\{?\w+\}?$/.test(text) ? results.flatMap((one) => one.split(/\s+/)) : results;
}

export function assign(variables: Variables, name: string, values: string[]): void {
  variables.set(
    name,
    values.filter((value) => value.length <= LONGEST_VALUE),
  );
}
