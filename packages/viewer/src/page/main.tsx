import { render } from 'preact';
import { App } from './app';
import { exportedBackend } from './data/exported';
import { servedBackend } from './data/served';

const block = (id: string) => document.getElementById(id)?.textContent ?? '';
const backend = block('served')
  ? servedBackend(block('served'))
  : exportedBackend(block('texts'), block('bundle'));

render(<App backend={backend} />, document.getElementById('app') ?? document.body);
