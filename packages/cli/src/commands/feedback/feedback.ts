import { join } from 'node:path';
import { ValidationError } from '@hardwon/core-types';
import { agentPaths } from '@hardwon/agents';
import { fileFeedback, parseKind, prepareFeedback } from '@hardwon/feedback-genesis';
import { command, type CommandFactory } from '../../command';
import { VERSION } from '../../version';
import { lastError } from './last-error';
import { readInput } from './read-input';

export const feedback: CommandFactory = (session) =>
  command(
    'feedback',
    'File a redacted report as a GitHub issue',
    'hardwon feedback --kind bug --from-last-error --dry-run',
    'echo "AGENTS.md names a script that is gone" | hardwon feedback --kind aix-gap',
  )
    .requiredOption('--kind <kind>', 'bug, feature, question, chore or aix-gap')
    .option('--from-last-error', "report this project's last failed run")
    .option('--from-own-error', 'report the last error of hardwon itself')
    .option(
      '--text <text>',
      'what you have to say (default: standard input, if no error is reported)',
    )
    .option('--title <title>', 'default: the failure, or the first line of the text')
    .option('--repo <owner/name>', "default: the project's remote, if it is on GitHub")
    .option('--dry-run', 'show exactly what would be sent, and send nothing')
    .action(async (flags) => {
      // A typo is told before anything is looked up or waited for.
      const kind = parseKind(flags.kind);
      const source = flags.fromOwnError ? 'error' : flags.fromLastError && 'run';
      const failure = source && (await lastError(session, source));
      const text = flags.text ?? (failure ? undefined : await readInput('-'));
      if (!text?.trim() && !failure) {
        throw new ValidationError(
          'feedback',
          'needs --from-last-error, --text or text on standard input',
        );
      }
      if (flags.fromOwnError && !flags.dryRun && flags.repo === undefined) {
        throw new ValidationError(
          '--repo',
          "is required with --from-own-error: the report isn't about this project",
        );
      }

      const { project } = session;
      const about = { tool_name: 'hardwon', tool_version: VERSION, project: project.root };
      const report = await prepareFeedback({
        ...about,
        agent_files: agentPaths(),
        kind,
        title: flags.title,
        text,
        failure,
      });
      const { summary, ...filing } = await fileFeedback(report, {
        repo: flags.repo,
        dry_run: flags.dryRun,
        folder: project.writable(join(project.local_dir, 'reports')),
      });
      if (filing.path !== null) project.createLocal();
      const unsent = filing.outcome === 'prefilled_url' || filing.outcome === 'local_file';
      session.respond({
        kind: unsent ? 'warning' : 'ok',
        data: { ...report, ...filing, summary },
        text: summary,
        verbatim: true,
      });
    });
