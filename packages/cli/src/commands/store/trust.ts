import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { describeLocation } from '@hardwon/store';
import writeFileAtomic from 'write-file-atomic';
import { command, type CommandFactory } from '../../command';
import { confirm } from '../../output/confirm';
import { printable } from '../../output/printable';
import { isTrusted, trustFile, trustLine, type Reach } from '../../project/trust';

const DESCRIPTIONS: Record<Reach['kind'], (reach: Reach) => string> = {
  store: ({ to }) => `Prompts, commands and outputs are stored in, and lessons read from: ${to}`,
  embedder: ({ to }) => `Code is searched with this model, downloaded or on your server: ${to}`,
  link: ({ from, to }) => `What hardwon writes to ${from} goes to: ${to}`,
};

export const trust: CommandFactory = (session) =>
  command(
    'trust',
    "Show what this project's settings reach outside it, and accept that on this machine",
    'hardwon trust',
  )
    .option('-y, --yes', "accept, and don't ask")
    .action(async ({ yes }) => {
      const { project } = session;
      const found = project.findReaches();
      const reaches = found.map(shown);
      const listing = reaches.map((reach) => `  ${DESCRIPTIONS[reach.kind](reach)}`).join('\n');
      if (!session.json && found.length > 0)
        console.log(printable(`This project's files reach outside it:\n${listing}`));

      let trusted = found.every((reach) => isTrusted(project, reach));
      const ask = !trusted && !session.json && process.stdin.isTTY;
      if (yes || (ask && (await confirm('Trust this on this machine?', false)))) {
        mkdirSync(dirname(trustFile(project)), { recursive: true });
        await writeFileAtomic(trustFile(project), found.map(trustLine).join(''));
        trusted = true;
      }

      const verdict = trusted ? 'Trusted on this machine, until it changes.' : 'Not trusted.';
      session.respond({
        data: { trusted, reaches },
        text: found.length > 0 ? verdict : "This project's files reach nothing outside it.",
        hints: trusted ? [] : [{ command: 'hardwon trust --yes', description: 'To accept it' }],
        exit_code: trusted ? 0 : 1,
        verbatim: true,
      });
    });

/** With no password, but with the URL's parameters, which can name another server or a file. */
function shown(reach: Reach): Reach {
  if (reach.kind !== 'store') return reach;
  const parameters = [...new URLSearchParams(/\?(.*)/s.exec(reach.to)?.[1])]
    .filter(([name]) => /^(host|hostaddr|port|ssl(?!password)\w*)$/.test(name))
    .map((pair) => pair.join('='));
  return { ...reach, to: [describeLocation(reach.to), ...parameters].join(' ') };
}
