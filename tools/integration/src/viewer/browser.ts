import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { TestContext } from 'node:test';
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from 'playwright-core';

function launch(): Promise<Browser> {
  const candidates = (process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    );
  const executablePath = process.env['HARDWON_CHROMIUM'] ?? candidates.find(existsSync);
  if (!executablePath) throw new Error('Put chromium on PATH, or name it in HARDWON_CHROMIUM.');
  // Playwright turns off background networking, updates and sync itself.
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

export const browser = launch();

/**
 * Opens the viewer for one test. The test fails if the page throws, breaks its content policy,
 * opens a dialog, or asks for anything but itself or its own server.
 */
export async function visit(
  test: TestContext,
  url: string,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const context = await (
    await browser
  ).newContext({
    viewport: { width: 1360, height: 820 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const page = await context.newPage();
  const [own = ''] = url.split(/[?#]/);
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  // A refused request is shown on the page, where tests look for it.
  page.on(
    'console',
    (entry) =>
      entry.type() === 'error' &&
      !entry.text().includes('status of 400') &&
      faults.push(entry.text()),
  );
  page.on('dialog', (dialog) => {
    faults.push(`dialog: ${dialog.message()}`);
    void dialog.dismiss();
  });
  page.on('request', (request) => request.url().startsWith(own) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/** Waits until the text is visible there. */
export const see = (place: Page | Locator, text: string | RegExp): Promise<void> =>
  place.getByText(text).filter({ visible: true }).first().waitFor();

export const section = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });

export const selected = (page: Page): Locator => page.getByRole('option', { selected: true });

export const button = (place: Page | Locator, name: string | RegExp): Locator =>
  place.getByRole('button', { name, exact: true });

export const NARROW = { viewport: { width: 360, height: 700 } };

/** Clicks a button that copies, and gives what it copied. */
export async function copy(place: Locator, name: string): Promise<string> {
  await button(place, name).click();
  await see(place, 'Copied');
  return place.page().evaluate('navigator.clipboard.readText()');
}
