import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { drive, type Requests, type Script } from './driver/drive';
import { PROGRAMS, type Name } from './driver/programs';

export const checkout = join(import.meta.dirname, '../../../..');
const program = process.env['HARDWON_BIN'] ?? join(checkout, 'packages/cli/dist/hardwon.js');

/** A scratch project and home for one real agent. Its `hardwon` keeps each hook event in `events`. */
export class Shop {
  readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hardwon-agents-')));
  readonly root = join(this.scratch, 'shop');
  readonly home = join(this.scratch, 'home');
  readonly events = join(this.scratch, 'events');
  readonly #path = [join(this.scratch, 'bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(
    ':',
  );

  constructor(readonly agent: Name) {
    mkdirSync(this.events);
    this.write('package.json', JSON.stringify({ name: 'shop', scripts: { build: 'echo built' } }));
    // For an agent that runs its commands in a login shell.
    this.write('../home/.profile', `export PATH="${this.#path}"\n`);
    this.install(`[ "$1" != mcp ] || touch "${this.scratch}/served"
[ "$1" = hook ] || exec node "${program}" "$@"
event="${this.events}/$(date +%s%N)"
mkdir "$event" && cat > "$event/in" && echo "$COPILOT_CLI $3" > "$event/sender"
find ~/.codex/sessions ~/.gemini/tmp -name '*.jsonl' -exec wc -l {} + > "$event/logs"
node "${program}" "$@" < "$event/in" | tee "$event/out"`);
    this.sh('git init -q');
  }

  /** Makes this script the `hardwon` on PATH. */
  install(script: string): void {
    this.write('../bin/hardwon', `#!/bin/sh\n${script}\n`, 0o755);
  }

  write(path: string, content: string, mode?: number): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), content, { mode });
  }

  has(path: string): boolean {
    return existsSync(join(this.root, path));
  }

  sh(line: string): string {
    const env = { PATH: this.#path, HOME: this.home };
    return execFileSync('sh', ['-c', line], { cwd: this.root, env, encoding: 'utf8' });
  }

  /** The `data` that a command of hardwon prints. */
  data(line: string): unknown {
    return (JSON.parse(this.sh(`hardwon ${line} --json`)) as { data: unknown }).data;
  }

  /** One session of the agent. */
  run(prompt: string, main: Script, { sub_agents = {}, resume = false } = {}): Requests {
    const { agent, root: project, home } = this;
    const args = resume ? PROGRAMS[agent].resume : [];
    return drive({
      agent,
      project,
      home,
      path: this.#path,
      prompt,
      args,
      scripts: { main, ...sub_agents },
    });
  }

  remove(): void {
    if (process.env['KEEP_SCRATCH']) console.log(this.scratch);
    else rmSync(this.scratch, { recursive: true, force: true });
  }
}
