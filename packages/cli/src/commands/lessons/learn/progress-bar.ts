import type { ReadProgress } from '@hardwon/agents';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

interface Terminal {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

/** One line that is redrawn in place, and drawn only on a terminal. */
export function progressBar(terminal: Terminal) {
  let drawn_at = -Infinity;
  return {
    update: ({ bytes_read, bytes, files_read, files }: ReadProgress): void => {
      if (!terminal.isTTY || performance.now() - drawn_at < REDRAW_MS) return;
      drawn_at = performance.now();
      const done = bytes_read / Math.max(bytes, 1);
      const bar = '█'.repeat(Math.floor(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      const file = Math.min(files_read + 1, files);
      const line = `${bar} ${Math.floor(done * 100)}% of ${(bytes / 1e6).toFixed(1)} MB, file ${file} of ${files}`;
      // A line that wraps can't be drawn over.
      terminal.write(CLEAR_LINE + line.slice(0, (terminal.columns || 80) - 1));
    },
    clear: (): void => {
      if (drawn_at > -Infinity) terminal.write(CLEAR_LINE);
    },
  };
}
