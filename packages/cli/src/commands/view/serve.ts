import { serveViewer } from '@hardwon/viewer';
import openInBrowser from 'open';
import type { Session } from '../../session';
import { liveProject } from './live-project';
import { builtPage } from './source';

/** Starts the server and prints its address. */
export async function serveView(
  session: Session,
  { port, open, signal }: { port?: number; open?: boolean; signal: AbortSignal },
) {
  // Its warnings, such as a setting that isn't trusted, are printed with the address.
  await session.loop('read');
  await session.close();
  const project = liveProject(session, signal);
  const viewer = await serveViewer({ page: await builtPage(), project, port });

  session.respond({
    data: { url: viewer.url, port: viewer.port },
    text: viewer.url,
    verbatim: true,
  });
  if (!session.json) console.error('The viewer runs until you press Ctrl-C.');
  if (open) await openBrowser(viewer.url);
  return viewer;
}

/** A machine with no browser still serves the page. */
async function openBrowser(url: string): Promise<void> {
  const giveUp = () => console.error('No browser could be opened. Use the address above.');
  await openInBrowser(url).then((opener) => opener.on('error', giveUp), giveUp);
}
