import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { createLoop, type Loop } from '@hardwon/loop';
import { openStore } from '@hardwon/store';

export const checkout = join(import.meta.dirname, '../../../..');
const program = process.env['HARDWON_BIN'] ?? join(checkout, 'packages/cli/dist/hardwon.js');

/** The two ways to see a project. Most behaviour is tested in both. */
export const MODES = ['served', 'exported'] as const;

/** A scratch repository in a scratch home, in which the built program runs. */
export class Project {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), 'hardwon-viewer-')));
  readonly root = join(this.home, 'shop');
  readonly #options = { cwd: this.root, env: { PATH: process.env['PATH'], HOME: this.home } };
  readonly #stops: (() => Promise<unknown>)[] = [];

  constructor() {
    mkdirSync(this.root);
    execFileSync('git', ['init', '-q'], this.#options);
  }

  write(path: string, content: string): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), content);
  }

  read(path: string): string {
    return readFileSync(join(this.root, path), 'utf8');
  }

  /** Runs a line of shell in which `hardwon` is the program, and gives the `data` that it prints. */
  run(line: string): unknown {
    const script = `hardwon() { "${process.execPath}" "${program}" --json "$@"; }\n${line}`;
    const stdout = execFileSync('bash', ['-c', script], {
      ...this.#options,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    return (JSON.parse(stdout) as { data: unknown }).data;
  }

  /** Writes to the project's store as an agent that uses the libraries would. */
  async record(work: (loop: Loop) => Promise<void>, file = '.hardwon/hardwon.db') {
    this.write(
      '.hardwon/config.json',
      '{ "version": 1, "project": "shop", "store": ".hardwon/hardwon.db" }',
    );
    mkdirSync(dirname(join(this.root, file)), { recursive: true });
    const store = await openStore(join(this.root, file));
    const loop = createLoop({ store, project: 'shop', root: this.root, home: this.home });
    await store.transaction(() => work(loop));
    await store.close();
  }

  /** Starts `hardwon view`. `stop` interrupts it, and gives its exit code. */
  async serve(...flags: string[]) {
    const child = spawn(process.execPath, [program, 'view', '--json', ...flags], {
      ...this.#options,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(child, 'exit');
    const stop = async () => {
      child.kill('SIGINT');
      return (await exited)[0] as number | null;
    };
    this.#stops.push(stop);
    const [line] = (await once(createInterface(child.stdout), 'line')) as [string];
    return { url: (JSON.parse(line) as { data: { url: string } }).data.url, stop };
  }

  export(flags = '', name = 'page.html') {
    const { file, left_out } = this.run(`hardwon view --export ${name} ${flags}`) as {
      file: string;
      left_out: string[];
    };
    return { left_out, url: pathToFileURL(file).href, html: readFileSync(file, 'utf8') };
  }

  async urls(): Promise<Record<(typeof MODES)[number], string>> {
    return { served: (await this.serve()).url, exported: this.export().url };
  }

  async remove(): Promise<void> {
    for (const stop of this.#stops) await stop();
    rmSync(this.home, { recursive: true, force: true });
  }
}
