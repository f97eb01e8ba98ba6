/** Whether a vendor's rule takes this word, as a whole or in part, for one of its tokens. */
export type VendorRules = (word: string) => boolean;

let loaded: VendorRules | undefined;

/**
 * Runs `work` with secretlint's rules. Loading them costs about as much as starting Node, so the
 * work first runs without, and again only if it turns out to need them.
 */
export async function withVendorRules<Result>(
  work: (rules: VendorRules) => Result,
): Promise<Result> {
  if (loaded === undefined) {
    const asked: string[] = [];
    const result = work((word) => {
      asked.push(word);
      return false;
    });
    if (asked.length === 0) return result;
    loaded = await loadVendorRules();
  }
  return work(loaded);
}

/** The slice of a secretlint rule that is used here. */
interface Rule {
  meta: { id: string };
  create(
    context: { createTranslator(): () => string; report(): void },
    options: object,
  ): { file?(source: { content: string; filePath: string; ext: string }): unknown };
}

/**
 * The rules are driven directly. secretlint's engine keeps a profile of every call for the life of
 * the process, and obeys a `secretlint-disable` comment, which any tool's output could hold.
 */
async function loadVendorRules(): Promise<VendorRules> {
  const preset = await import('@secretlint/secretlint-rule-preset-recommend');
  let reports = 0;
  const context = { createTranslator: () => () => '', report: () => void reports++ };
  const scanners = (preset.rules as unknown as Rule[])
    .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
    .map((rule) => rule.create(context, {}));
  return (content) => {
    const before = reports;
    for (const scanner of scanners) scanner.file?.({ content, filePath: 'text', ext: '' });
    return reports > before;
  };
}
