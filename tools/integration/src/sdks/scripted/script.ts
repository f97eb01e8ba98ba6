/** What a scripted model reads, whatever its SDK. */
export interface Seen {
  /** The text of each user message. */
  said: string[];
  /** The text of each tool result. */
  results: string[];
}

/** An answer, or tool calls to make in parallel. */
export type Move = string | { tool: string; input: Record<string, unknown> }[];
export type Script = (seen: Seen) => Move;

/** Guesses a wrong region, unless an error or its guidance names the right one. */
export const deployer: Script = ({ said, results }) => {
  const last = results.at(-1) ?? '';
  if (last.includes('Deployed')) return said.join().includes('in French') ? 'Terminé.' : 'Done.';
  const fromError = /Valid regions: ([\w-]+)/.exec(last);
  const fromGuidance = /Use `deploy\(region="([\w-]+)"/.exec(said.join('\n'));
  return [{ tool: 'deploy', input: { region: (fromError ?? fromGuidance)?.[1] ?? 'eu' } }];
};

/** The tool that `deployer` calls, with a log of its calls. */
export function deployment() {
  const regions: string[] = [];
  const deploy = async ({ region }: { region: string }) => {
    regions.push(region);
    if (region !== 'eu-west-3')
      throw new Error(`Unknown region "${region}". Valid regions: eu-west-3`);
    return 'Deployed.';
  };
  return { regions, deploy };
}

export function textsOf(content: unknown): string[] {
  if (typeof content === 'string') return [content];
  return (Array.isArray(content) ? content : [content]).map(
    (part: { text?: string }) => part.text ?? JSON.stringify(part),
  );
}
