import { serveViewer } from '@hardwon/viewer';
import openInBrowser from 'open';
import type { Session } from '../../session';
import { projectContext } from '../context/project-context';
import { builtPage, viewerSource } from './source';

/** Starts the server and prints its address. */
export async function serveView(
  session: Session,
  { port, open }: { port?: number; open?: boolean },
) {
  // A store that can't be read is reported now, not in the browser.
  await session.loop('read');
  await session.close();
  const viewer = await serveViewer({
    page: await builtPage(),
    port,
    // A new session each time sees a project, store or lessons file that was made since the launch.
    async read(work) {
      const current = session.fork();
      try {
        return await work(viewerSource(current, await current.loop('read')));
      } finally {
        await current.close();
      }
    },
    code: {
      budget: session.project.settings.budget,
      assemble: (query, max_tokens) =>
        projectContext(session.fork()).assemble({ max_tokens }, { query }),
    },
  });

  session.respond({
    data: { url: viewer.url, port: viewer.port },
    text: viewer.url,
    verbatim: true,
  });
  if (!session.json) console.error('The viewer is read-only, and runs until you press Ctrl-C.');
  if (open) await openBrowser(viewer.url);
  return viewer;
}

/** A machine with no browser still serves the page. */
async function openBrowser(url: string): Promise<void> {
  const giveUp = () => console.error('No browser could be opened. Use the address above.');
  await openInBrowser(url).then((opener) => opener.on('error', giveUp), giveUp);
}
