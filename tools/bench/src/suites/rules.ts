/** Do rules find the commands that tree-sitter-bash finds, in every shell call of four histories? */
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { readTranscripts } from '@hardwon/agents';
import { compileRule, findBreaches } from '@hardwon/error-patterns';
import { Language, Parser, type Node } from 'web-tree-sitter';
import type { Figure, Suite } from '../suite';

/** Each trigger, read afresh from the words of one command. None of hardwon's tables is used. */
const TRIGGERS: Record<string, (program: string, args: string[]) => boolean> = {
  'command:git push': (program, args) => program === 'git' && subcommand(args) === 'push',
  'command:rm -r': (program, args) =>
    program === 'rm' && args.some((arg) => /^-[a-z]*r|^--recursive$/i.test(arg)),
  'command:git commit': (program, args) => program === 'git' && subcommand(args) === 'commit',
};

const subcommand = (args: string[]) =>
  args.find((arg, at) => !arg.startsWith('-') && !/^-[Cc]$/.test(args[at - 1] ?? ''));

/** A grammar can't know that these run the words after them. */
const RUNS_ANOTHER = /^(?:rtk|sudo|env|timeout|xargs|find|nohup|time|command)$/;

const unquoted = (node: Node | null) => node?.text.replace(/^(["'])(.*)\1$/s, '$2') ?? '';

async function commandsOf(histories: string): Promise<string[]> {
  const folders = readdirSync(histories, { withFileTypes: true }).filter((one) =>
    one.isDirectory(),
  );
  const commands = new Map<string, string>();
  for await (const event of readTranscripts(
    folders.map(({ name }) => join(histories, name, 'sessions')),
  )) {
    if (event.type === 'action' && event.action.command)
      commands.set(event.action.action_id, event.action.command);
  }
  return [...commands.values()];
}

const suite: Suite = async ({ data }) => {
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve(
    '@vscode/tree-sitter-wasm/wasm/tree-sitter-bash.wasm',
  );
  const parser = new Parser().setLanguage(await Language.load(grammar));
  const lines = (await commandsOf(join(data, 'histories'))).map((line) => {
    const tree = parser.parse(line);
    const commands = (tree?.rootNode.descendantsOfType('command') ?? []).map((node) =>
      [node.childForFieldName('name'), ...node.childrenForFieldName('argument')].map(unquoted),
    );
    const unparsed = tree?.rootNode.hasError;
    tree?.delete();
    return { line, commands, unparsed };
  });

  return Object.entries(TRIGGERS).flatMap(([trigger, matches]): Figure[] => {
    const rules = [compileRule({ pattern: trigger, triggers: [trigger] })];
    const runs = ([program = '', ...args]: string[]) => matches(basename(program), args);
    const wraps = (words: string[]) =>
      RUNS_ANOTHER.test(words[0] ?? '') && words.some((_, at) => runs(words.slice(at)));
    const judged = lines.map(({ line, commands, unparsed }) => {
      const ours = findBreaches(rules, { command: line }).length > 0;
      const theirs = commands.some(runs);
      const cause =
        ours && commands.some(wraps)
          ? 'behind a wrapper'
          : unparsed
            ? 'a line that tree-sitter rejects'
            : undefined;
      return { line, ours, theirs, cause };
    });
    const differences = judged.filter(({ ours, theirs }) => ours !== theirs);
    const causes = differences.map(
      ({ cause, ours, line }) =>
        cause ??
        `${ours ? 'only hardwon' : 'only tree-sitter'}: ${JSON.stringify(line.slice(0, 300))}`,
    );
    return [
      {
        measure: `${trigger}, of ${lines.length} lines`,
        value: String(judged.filter(({ ours }) => ours).length),
        beside: `tree-sitter-bash: ${judged.filter(({ theirs }) => theirs).length}`,
      },
      ...[...new Set(causes)].map((cause) => ({
        measure: `  differences: ${cause}`,
        value: String(causes.filter((one) => one === cause).length),
      })),
    ];
  });
};

export default suite;
