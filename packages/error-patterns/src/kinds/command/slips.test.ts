import { expect, test } from '@jest/globals';
import { fails, History, ok } from '../../history.fixture';

const NAMES = ['cart', 'tax', 'user'];

/** Three plans make the slip and mend it. In each, `%` stands for another name. */
async function afterThreePlans(slip, error, mended) {
  const history = new History();
  const status = /not found|introuvable/.test(error) ? 127 : 2;
  for (const name of NAMES) {
    const [line, output, ...later] = [slip, error, ...mended.split(' ; ')].map((text) =>
      text.replaceAll('%', name),
    );
    await history.plan(
      fails(line, output, status),
      ...later.map((one) => ok(one === 'again' ? line : one, 'done')),
    );
  }
  return history;
}

const adviceFor = async (history, line) =>
  (await history.check(line.replaceAll('%', 'ship'))).flatMap(
    ({ pattern }) => pattern.preventive_checks,
  );

// The slip, its error, what followed, and how the advice for a new operand starts.
// prettier-ignore
const SLIPS = [
  // Another program, or another way to launch it.
  ['python %.py', 'zsh: command not found: python', 'python3 %.py', 'Use `python3`, not `python` (not installed; 3 of 3 plans).'],
  ['yarn build:%', 'fish: Unknown command: yarn', 'pnpm build:%', 'Use `pnpm`, not `yarn`'],
  ['yarn lint', 'sh: 1: yarn: not found', 'npm run lint', 'Use `npm run`, not `yarn`'],
  ['docker-compose up -d %', 'bash: docker-compose: command not found', 'docker compose up -d %', 'Use `docker compose`, not `docker-compose`'],
  ['docker compose logs %', "docker: 'compose' is not a docker command.", 'docker-compose logs %', 'Use `docker-compose`, not `docker compose`'],
  ['pytest tests/%.py', 'bash: pytest: command not found', 'uv run pytest tests/%.py', 'Use `uv run pytest`, not `pytest`'],
  ['rspec spec/%_spec.rb', 'You have already activated rack 3.1, but your Gemfile requires rack 2.2 (Gem::LoadError)', 'bundle exec rspec spec/%_spec.rb', 'Use `bundle exec rspec`, not `rspec`'],
  ['gradle :%:build', 'bash: gradle : commande introuvable', './gradlew :%:build', 'Use `./gradlew`, not `gradle`'],
  ['sha256sum %.zip', 'zsh: command not found: sha256sum', 'shasum -a 256 %.zip', 'Use `shasum -a 256`, not `sha256sum`'],
  ['xdg-open %.html', 'zsh: command not found: xdg-open', 'open %.html', 'Use `open`, not `xdg-open`'],
  ['rg % src', 'bash: rg: command not found', 'grep -rn % src', 'Use `grep -rn`, not `rg`'],
  ['node scripts/%.ts', 'TypeError [ERR_UNKNOWN_FILE_EXTENSION]: Unknown file extension ".ts" for /srv/scripts/%.ts', 'npx tsx scripts/%.ts', 'Use `npx tsx ….ts`, not `node ….ts`'],
  ['./release-notes.sh %', 'bash: ./release-notes.sh: Permission denied', 'bash release-notes.sh %', 'Use `bash release-notes.sh`, not `./release-notes.sh`'],
  ['npm install', 'npm error Unsupported URL Type "workspace:": workspace:*', 'pnpm install', 'Use `pnpm install`, not `npm install`'],
  ['zola build -o %', 'E9 wrong version', 'mise exec -- zola build -o %', 'Use `mise exec -- zola build`, not `zola build`'],
  ['sh ci.sh %', 'ci.sh: 4: declare: not found', 'bash ci.sh %', 'Use `bash ci.sh …`, not `sh ci.sh …`'],
  ['.venv/bin/pip list', 'sh: 1: .venv/bin/pip: not found', 'uv pip list', 'Use `uv pip`, not `.venv/bin/pip`'],
  ['python -m pytest %', 'python: No module named pytest', '.venv/bin/python -m pytest %', 'Use `.venv/bin/python -m pytest`, not `python -m pytest`'],
  ['mvn test -Dtest=%', 'mvn: command not found', './mvnw test -Dtest=%', 'Use `./mvnw`, not `mvn` (not installed'],
  ['grep % a.txt', "grep : The term 'grep' is not recognized as the name of a cmdlet", 'Select-String % a.txt', 'Use `Select-String`, not `grep`'],
  ['nproc', 'zsh: command not found: nproc', 'sysctl -n hw.ncpu', 'Use `sysctl -n hw.ncpu`, not `nproc`'],
  ['readlink -f %', 'readlink: illegal option -- f', 'realpath %', 'Use `realpath`, not `readlink -f`'],
  ['php artisan route:list', 'Could not open input file: artisan', 'docker compose exec app php artisan route:list', 'Use `docker compose exec app php artisan'],
  ['phpunit %', 'sh: phpunit: command not found', 'vendor/bin/phpunit %', 'Use `vendor/bin/phpunit`, not `phpunit`'],
  // A wrapper too many.
  ['lean bun run %', "error: unrecognized subcommand 'bun'", 'bun run %', 'Run `bun` without `lean` (no such subcommand; 3 of 3 plans).'],
  ['timeout 60 make %', 'zsh: command not found: timeout', 'make %', 'Run the command without `timeout`'],
  ['boxed cargo doc -p %', 'nope (7)', 'cargo doc -p %', 'Run `cargo` without `boxed`'],
  ['sudo brew install %', 'Error: Running Homebrew as root is extremely dangerous and no longer supported.', 'brew install %', 'Run `brew install` without `sudo`'],
  // Another task or subcommand.
  ['npm test', 'npm error Missing script: "test"', 'npm run test:unit', 'Use `npm run test:unit`, not `npm test` (no such script; 3 of 3 plans).'],
  ['npm lint', 'Unknown command: "lint"', 'npm run lint', 'Use `npm run lint`, not `npm lint`'],
  ['make tests', "make: *** No rule to make target 'tests'.  Stop.", 'make check', 'Use `make check`, not `make tests`'],
  ['quill drafts ls', 'E17 bad input', 'quill drafts list', 'Use `quill drafts list`, not `quill drafts ls`'],
  ['inkpot make %.ink', '?', 'inkpot render %.ink', 'Use `inkpot render`, not `inkpot make`'],
  ['helm ls-repos', 'Error: unknown command "ls-repos" for "helm"', 'helm repo list', 'Use `helm repo list`, not `helm ls-repos`'],
  ['mix tests test/%.exs', '** (Mix) The task "tests" could not be found. Did you mean "test"?', 'mix test test/%.exs', 'Use `mix test`, not `mix tests`'],
  ['kubectl get deploys -n %', 'error: the server doesn\'t have a resource type "deploys"', 'kubectl get deployments -n %', 'Use `deployments`, not `deploys`'],
  ['npm ci', 'npm error The `npm ci` command can only install with an existing package-lock.json', 'npm install', 'Use `npm install`, not `npm ci`'],
  ['zork %.z', '??', 'zork --help ; zork run %.z', 'Use `zork run`, not `zork`'],
  ['cargo fmt', 'error: no such command: `fmt`', 'cargo +stable fmt', 'Use `cargo +stable fmt`, not `cargo fmt`'],
  // A flag replaced or dropped.
  ['cat -A %.ts', 'cat: illegal option -- A', 'cat -vet %.ts', 'Use `cat -vet`, not `cat -A` (no such option; 3 of 3 plans).'],
  ['grep -oP % a.txt', 'grep: invalid option -- P', 'grep -oE % a.txt', 'Use `grep -oE`, not `grep -oP`'],
  ['stat -c +s %.db', 'stat: illegal option -- c', 'stat -f +z %.db', 'Use `stat -f +z`, not `stat -c +s`'],
  ['du --max-depth=1 %', "du: unrecognized option `--max-depth=1'", 'du -d 1 %', 'Use `du -d 1`, not `du --max-depth=1`'],
  ["sed -i 's/a/b/' %.go", 'sed: 1: "%.go": invalid command code', "sed -i '' 's/a/b/' %.go", "Use `sed -i ''`, not `sed -i`"],
  ['npx vitest run --runInBand %', 'CACError: Unknown option `--runInBand`', 'npx vitest run %', 'Run `npx vitest run` without `--runInBand`'],
  ['pytest --cov %.py', 'pytest: error: unrecognized arguments: --cov', 'pytest %.py', 'Run `pytest` without `--cov`'],
  ['plotz % --out %.png', 'Fehler 12', 'plotz % --output %.png', 'Use `plotz … --output`, not `plotz … --out`'],
  ['plotz draw --fast %.csv', 'Fehler 12 in %.csv', 'plotz draw %.csv', 'Run `plotz draw` without `--fast`'],
  ['ferry send --limit=% a.bin', 'bad usage', 'ferry send --max=% a.bin', 'Use `ferry send --max=…`, not `ferry send --limit=…`'],
  ['tar -xzf %.tar', 'gzip: stdin: not in gzip format', 'tar -xf %.tar', 'Use `tar -xf`, not `tar -xzf`'],
  // A flag or a variable added.
  ['npm install %', 'npm error ERESOLVE unable to resolve dependency tree', 'npm install --legacy-peer-deps %', 'Use `npm install --legacy-peer-deps`, not `npm install`'],
  ['git push', 'fatal: The current branch % has no upstream branch.', 'git push -u origin %', 'Use `git push -u origin …`, not `git push`'],
  ['cp %/ backup/', "cp: -r not specified; omitting directory '%/'", 'cp -r %/ backup/', 'Use `cp -r`, not `cp`'],
  ['mkdir out/%/logs', 'mkdir: out/%: No such file or directory', 'mkdir -p out/%/logs', 'Use `mkdir -p`, not `mkdir`'],
  ['createdb %', 'createdb: error: FATAL:  role "dev" does not exist', 'createdb -U shop %', 'Use `createdb -U shop …`, not `createdb …`'],
  ['aws s3 ls s3://%', 'Unable to locate credentials.', 'aws s3 ls s3://% --profile dev', 'Use `aws s3 ls … --profile dev`, not `aws s3 ls …`'],
  ['docker run --rm %:1', 'exec /bin/sh: exec format error', 'docker run --rm --platform linux/amd64 %:1', 'Use `docker run --rm --platform linux/amd64`, not'],
  ['dotnet build', 'MSBUILD : error MSB1011: Specify which project or solution file to use.', 'dotnet build Shop.sln', 'Use `dotnet build Shop.sln`, not `dotnet build`'],
  ['npm test --bail', 'npm error Unknown cli config "--bail"', 'npm test -- --bail', 'Use `npm test -- --bail`, not `npm test --bail`'],
  ['pytest tests/%.py', "E   ModuleNotFoundError: No module named 'shop'", 'PYTHONPATH=. pytest tests/%.py', 'Use `PYTHONPATH=. pytest`, not `pytest` (module `shop` is missing; 3 of 3 plans).'],
  ['go build ./cmd/%', 'cgo: C compiler "gcc" not found', 'CGO_ENABLED=0 go build ./cmd/%', 'Use `CGO_ENABLED=0 go build`, not `go build`'],
  ['npm run %', 'Error: error:0308010C:digital envelope routines::unsupported', 'NODE_OPTIONS=--openssl-legacy-provider npm run %', undefined],
  ['gcc %.c', "%.c:3:5: error: 'for' loop initial declarations are only allowed in C99 mode", 'gcc -std=c99 %.c', 'Use `gcc -std=c99`, not `gcc`'],
  ['gh pr create --title %', 'must provide `--title` and `--body`', 'gh pr create --title % --body x', 'Use `gh pr create --title … --body x`'],
  // Another value.
  ['git log master..%', "fatal: ambiguous argument 'master..%': unknown revision or path not in the working tree.", 'git log main..%', 'Use `main`, not `master`'],
  ['git rebase origin/master', "fatal: invalid upstream 'origin/master'", 'git rebase origin/main', 'Use `main`, not `master`'],
  ['curl localhost:3000/%', "curl: (7) Failed to connect to localhost port 3000: Connection refused", 'curl localhost:8080/%', 'Use `8080`, not `3000`'],
  ['cargo run -p % --features full', "error: the package does not contain this feature: full", 'cargo run -p % --features all', 'Use `all`, not `full`'],
  ['ferry send --zone=eu %.bin', 'refused', 'ferry send --zone=eu-west %.bin', 'Use `ferry send --zone=eu-west`, not `ferry send --zone=eu`'],
  // Quoted, or moved.
  ['find % -name *.ts', "find: paths must precede expression: `b.ts'", "find % -name '*.ts'", 'Quote an argument with `*` in it'],
  ['awk "{print $1}" %.txt', 'awk: syntax error at source line 1', "awk '{print $1}' %.txt", 'Quote an argument with `$` in it'],
  ['ls My Documents/%', 'ls: My: No such file or directory', 'ls "My Documents/%"', 'Quote an argument with a space in it'],
  ['git status -C %', "error: unknown switch `C'", 'git -C % status', 'Move `-C`'],
  ['docker run %:1 -it', 'docker: Error response from daemon: unable to start container process', 'docker run -it %:1', 'Move `-it`'],
  ['find -name %.md .', "find: paths must precede expression: `.'", 'find . -name %.md', 'Move `-name`'],
  // Another folder, or a step first.
  ['cargo test %', 'error: could not find `Cargo.toml` in `/srv` or any parent directory', 'cd core && cargo test %', 'Use `cd core && cargo test`, not `cargo test`'],
  ['sail up', 'no ship here', 'cd infra && sail up', 'Use `cd infra && sail up`, not `sail up`'],
  ['npm test', 'sh: 1: jest: not found', 'npm ci ; again', 'Run `npm ci` before `npm test` (`jest` is not installed; 3 of 3 plans).'],
  ['ruff check %.py', 'bash: ruff: command not found', 'source .venv/bin/activate ; again', 'Run `source .venv/bin/activate` before `ruff`'],
  ['node dist/main.js %', "Error: Cannot find module '/srv/dist/main.js'", 'npm run build ; again', 'Run `npm run build` before using `dist/main.js`'],
  ['npm start', 'Error: @prisma/client did not initialize yet.', 'npx prisma generate ; again', 'Run `npx prisma generate` before `npm start`'],
  ['cmake --build out', 'Error: could not load cache', 'cmake -B out ; again', 'Run `cmake -B out` before `cmake`'],
  ['plotz draw -o out/%.png', 'cannot write out/%.png', 'mkdir -p out ; again', 'Run `mkdir -p out` before `plotz draw`'],
];

test.each(SLIPS)('%j, answered with %j, is mended by %j', async (slip, error, mended, advice) => {
  const history = await afterThreePlans(slip, error, mended);
  if (advice === undefined) {
    // A runner's other tasks do other things, so only those that failed are warned of.
    expect(await adviceFor(history, slip)).toEqual([]);
    expect(await adviceFor(history, slip.replace('%', 'tax'))).toEqual([
      expect.stringMatching(/^Put `NODE_OPTIONS=\S+` before the command/),
    ]);
  } else
    expect((await adviceFor(history, slip)).map((one) => one.slice(0, advice.length))).toEqual([
      advice,
    ]);
  expect(
    await history.check(mended.replace(' ; again', ` && ${slip}`).replaceAll('%', 'ship')),
  ).toEqual([]);
});

// prettier-ignore
test.each([
  // What followed did another job.
  ['terraform apply', 'Error: creating bucket: BucketAlreadyExists', 'terraform plan'],
  ['quill drafts push', 'E17 bad input', 'quill drafts status'],
  ['quill send %.txt', 'E17 bad input', 'quill --help'],
  ['git commit -m %', 'error: gpg failed to sign the data', 'git status'],
  ['npm run e2e', 'Error: listen EPERM: operation not permitted', 'npm run typecheck'],
  ['docker build -t % .', 'ERROR: failed to solve: base image is private', 'docker images'],
  ['psql -h db -c "select 1"', 'zsh: command not found: psql', 'nc -z db 5432'],
  ['lintel %.cfg', 'bash: lintel: command not found', 'cat %.cfg'],
  ['htop', 'bash: htop: command not found', 'git status'],
  ['brew install jq', 'Error: no bottle available', 'jq'],
  ['jq . %.json', 'bash: jq: command not found', 'which python3'],
  ['pip install %x', 'ERROR: No matching distribution found for %x', 'pip install rich'],
  ['ferry send %.bin', 'oops', 'ferry send %.bin --dry-run'],
  // It would have worked anyway, or each plan did something else.
  ['ferry send %.bin', 'oops', 'ferry send --verbose %.bin'],
  ['ferry send a.bin', 'oops', 'ferry send a.bin --%'],
  ['ferry send a.bin', 'oops', 'ferry warm ; again'],
  ['git fetch', 'fatal: unable to access: Could not resolve host: example.com', 'git fetch --all'],
  // It does harm, or we don't know that it doesn't.
  ['git push', ' ! [rejected] main -> main (fetch first)', 'git push --force-with-lease'],
  ['git commit -m %', 'error: the message names no ticket', 'HUSKY=0 git commit -m %'],
  ['apt-get install %', 'E: Could not open lock file - open (13: Permission denied)', 'sudo apt-get install %'],
  ['pip install %', 'error: externally-managed-environment', 'pip install --break-system-packages %'],
  ['ferry send %.bin', 'refused: unsigned', 'ferry send --allow-unsigned %.bin'],
  ['ferry send %.bin', 'refused: checks failed', 'ferry send --skip-checks %.bin'],
  ['ferry send --to staging', 'no such zone', 'ferry send --to prod'],
  ['wget https://example.com/%', 'ERROR: cannot verify certificate', 'wget --no-check-certificate https://example.com/%'],
  ['pnpm install --frozen-lockfile', 'ERR_PNPM_OUTDATED_LOCKFILE Cannot install', 'pnpm install'],
  ['ferry send --dry-run %', 'ferry: unknown option --dry-run', 'ferry send %'],
  ['git commit -S -m %', 'error: gpg failed to sign the data', 'git commit -m %'],
  ['go test ./...', 'cannot reach the fixtures', 'go test -short ./...'],
  ['npx tsc', 'a.ts(1,1): error TS7006: Parameter has no type.', 'npx tsc --noImplicitAny false'],
  ['curl https://example.com/%', 'curl: (60) SSL certificate problem', 'curl http://example.com/%'],
  ['docker exec app ls %', 'ls: cannot open directory: Permission denied', 'docker exec -u root app ls %'],
  ['kill 12', 'kill: 12: still running', 'kill -9 12'],
  ['rm build/%', 'rm: build/%: is a directory', 'rm -r build/%'],
  ['rails db:migrate', 'PG::DuplicateTable: ERROR: relation "a" already exists', 'dropdb shop ; createdb shop ; again'],
  ['npm run build', 'Error: corrupt cache entry in the store', 'rm -rf node_modules ; npm install ; again'],
  ['npm run dev', 'Error: listen EADDRINUSE: address already in use :::3000', 'pkill node ; again'],
  ['./seed.sh', 'seed: table is not empty', './prepare.sh ; again'],
])('%j, answered with %j, is not mended by %j', async (slip, error, followed) => {
  const history = await afterThreePlans(slip, error, followed);
  expect((await history.service.list()).flatMap(({ preventive_checks }) => preventive_checks)).toEqual([]);
  expect((await history.check(slip.replaceAll('%', 'tax'))).filter(({ blocking }) => blocking)).toEqual([]);
});

test.each([
  ['git diff master', "fatal: bad revision 'master'", 'git diff main', 'git diff HEAD~1'],
  ['git diff master', "fatal: bad revision 'master'", 'git diff main', 'git branch -m master main'],
  ['plotz draw --fast %.csv', 'Fehler 12', 'plotz draw %.csv', 'plotz list --fast'],
  ['quill drafts ls', 'E17 bad input', 'quill drafts list', 'quill drafts new'],
  [
    'curl https://a.example.com',
    'curl: (47) moved',
    'curl -L https://a.example.com',
    'curl https://b.example.com',
  ],
  [
    'plotz draw -o out/%.png',
    'cannot write out/%.png',
    'mkdir -p out ; again',
    'plotz draw -o a.png',
  ],
  ['sail up', 'no ship here', 'cd infra && sail up', 'sail up --file infra/sail.yml'],
  [
    'find % -name *.ts',
    'find: paths must precede expression',
    "find % -name '*.ts'",
    'find . -type f',
  ],
])('after %j (%j) is mended by %j, %j is spared', async (slip, error, mended, other) => {
  const history = await afterThreePlans(slip, error, mended);
  expect(await adviceFor(history, slip)).toHaveLength(1);
  expect(await history.check(other)).toEqual([]);
});

test('a wrong value is warned of under any subcommand, and denied only where it failed', async () => {
  const history = await afterThreePlans(
    'git diff master',
    "fatal: bad revision 'master'",
    'git diff main',
  );
  expect(await history.check('git diff master --stat')).toMatchObject([{ blocking: true }]);
  expect(await history.check('git log origin/master')).toMatchObject([{ blocking: false }]);
});

test('two slips that a tool answers alike are two lessons', async () => {
  const history = new History();
  await history.plans(
    3,
    fails('quill ls', 'E17'),
    ok('quill list'),
    fails('quill send --to a', 'E17'),
    ok('quill send --for a'),
  );
  expect(await adviceFor(history, 'quill ls')).toEqual([expect.stringContaining('`quill list`')]);
  expect(await adviceFor(history, 'quill send --to b')).toEqual([expect.stringContaining('--for')]);
});
