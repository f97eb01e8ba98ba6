import type { Fix } from '../model/pattern';

const KEPT_FIXES = 8;

/** The fixes with one more plan's word for `fix`: the most proven first, and of equals the latest. */
export function tallyFix(fixes: Fix[], fix: Fix): Fix[] {
  const known = fixes.find(({ key, kind }) => key === fix.key && kind === fix.kind);
  const example = known && fix.uncertain && !known.uncertain ? known : fix;
  const counted = { ...example, plans: (known?.plans ?? 0) + 1 };
  const others = fixes.filter((other) => other !== known).slice(0, KEPT_FIXES - 1);
  return [counted, ...others].sort((a, b) => b.plans - a.plans);
}
