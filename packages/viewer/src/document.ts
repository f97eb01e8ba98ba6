import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';

/** The built page. */
export interface Page {
  script: string;
  style: string;
}

/** @param folder where the build put the page. */
export async function loadPage(folder: URL): Promise<Page> {
  const read = (name: string) => readFile(new URL(name, folder), 'utf8');
  return { script: await read('script.js'), style: await read('style.css') };
}

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M8 0l8 8-8 8-8-8z' fill='%23d97706'/%3E%3C/svg%3E";

/** Allows the page's own script and styles, by their hashes, and no way to turn text into markup. */
export function contentPolicy({ script, style }: Page, connect: 'self' | 'none'): string {
  const hash = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return [
    "default-src 'none'",
    `script-src ${hash(script)}`,
    `style-src ${hash(style)}`,
    `connect-src '${connect}'`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
}

/** @param data JSON for the page to read, by the id of the element that holds it. */
export function renderDocument(page: Page, policy: string, data: Record<string, string>): string {
  const blocks = Object.entries(data).map(
    ([id, json]) =>
      `<script type="application/json" id="${id}">${json.replaceAll('<', '\\u003c')}</script>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hardwon</title>
<link rel="icon" href="${ICON}">
<style>${page.style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<div id="app"></div>
${blocks.join('\n')}
<script>${page.script}</script>
</body>
</html>
`;
}
