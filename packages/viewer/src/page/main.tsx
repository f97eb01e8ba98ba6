import { render } from 'preact';
import { App } from './app';
import { exportedBackend } from './data/exported';
import { servedBackend } from './data/served';
import { keepFocus } from './focus';
import { restoreTheme } from './theme';

const block = (id: string) => document.getElementById(id)?.textContent ?? '';
const backend = block('served')
  ? servedBackend(block('served'))
  : exportedBackend(block('texts'), block('bundle'));
const root = document.getElementById('app') ?? document.body;

restoreTheme();
keepFocus(root);
render(<App backend={backend} />, root);
