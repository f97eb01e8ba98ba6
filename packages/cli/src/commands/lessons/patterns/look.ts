import { patternSchema } from '@hardwon/error-patterns';
import { Option } from '@commander-js/extra-typings';
import { command, wholeNumber, type CommandFactory } from '../../../command';
import { count } from '../../../output/layout';
import { describeList, describePattern } from './describe';
import { findPatterns, listPatterns } from './find';

/** The order of a list: what agents are told comes first. */
const STATUSES = ['live', 'pending', 'muted', 'retired', 'candidate'] as const;
const KINDS = patternSchema.shape.kind.options;
const DEFAULT_LIMIT = 50;

export const list: CommandFactory = (session) =>
  command('list', 'List patterns, live ones first', 'hardwon patterns list --status pending')
    .addOption(new Option('--status <status>', 'only those with this status').choices(STATUSES))
    .addOption(new Option('--kind <kind>', 'only those of this kind').choices(KINDS))
    .option(
      '--limit <number>',
      `list at most this many (default: ${DEFAULT_LIMIT}, or all with --json)`,
      wholeNumber,
    )
    .option('--offset <number>', 'how many to skip', wholeNumber, 0)
    .allowExcessArguments()
    .action(
      async ({ status, kind, limit = session.json ? Infinity : DEFAULT_LIMIT, offset }, self) => {
        // As the default command, this is where a misspelled one arrives.
        if (self.args.length > 0) {
          const names = self.parent?.commands.map((sibling) => sibling.name()).join(', ');
          self.error(`unknown command '${self.args[0]}'; it is one of ${names}`);
        }
        const found = (await listPatterns(session))
          .filter((one) => one.status === (status ?? one.status) && one.kind === (kind ?? one.kind))
          .sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
        const patterns = found.slice(offset, offset + limit);
        // A lesson's id follows from the project's, and must still hold when it is pasted back.
        if (found.length > 0 && session.project.is_anonymous) session.project.keepId();

        const total = count(found.length, 'pattern');
        const footer =
          patterns.length === found.length
            ? `${total}.`
            : `${patterns.length} of ${total}; --limit and --offset list the others.`;
        const empty = found.length === 0 && !status && !kind;
        session.respond({
          kind: found.length === 0 ? 'empty' : 'list',
          data: { patterns, total: found.length },
          text: patterns.length === 0 ? footer : `${describeList(patterns)}\n\n${footer}`,
          hints: empty
            ? [{ command: 'hardwon learn', description: 'Learn from past sessions' }]
            : [],
        });
      },
    );

export const show: CommandFactory = (session) =>
  command('show', 'Show a pattern, its fixes and its evidence', 'hardwon patterns show 3fa2')
    .argument('<id>', 'an id, or the start of one')
    .action(async (id) => {
      const loop = await session.loop('read');
      for (const pattern of await findPatterns(session, [id])) {
        const evidence = await loop.patterns.evidence(pattern.id);
        session.respond({ data: { pattern, evidence }, text: describePattern(pattern, evidence) });
      }
    });
