import { firstMatch, Rank } from './finding';
import type { Toolchain } from './toolchain';

const UV = {
  valued: '--with --from --python -p --project --extra --group --directory --package --env-file',
};

/** The test in a line of pytest's summary, spelled as in the heading of its traceback. */
export const summarisedTest = (line: string) =>
  /^(?:FAILED|ERROR) \S+?::(\S+)/.exec(line)?.[1]?.replaceAll('::', '.');

export const python: Toolchain = {
  syntax: {
    pip: {
      groups: 'cache config',
      same: '-U=--upgrade -r=--requirement -e=--editable',
      valued: '--requirement --python --index-url',
    },
    uv: { groups: 'pip tool python', valued: '--directory --project --python' },
    'uv run': { valued: '--directory --project --python --with', runs: {} },
    poetry: { groups: 'env self', valued: '-C --directory' },
  },
  programs: {
    inspect: 'pip:freeze',
    setup: 'pyenv venv virtualenv',
    relocates: 'uv:--directory uv:--project poetry:-C poetry:--directory pytest:--rootdir tox:-c',
    harms: 'alembic:downgrade twine:upload',
    throws: 'python pytest',
    interpreter: 'python py',
    versioned: 'python pip',
  },
  jobs: {
    format: 'black isort',
    lint: 'ruff flake8 pylint',
    typecheck: 'mypy pyright',
    test: 'unittest pytest nose nosetests tox',
  },
  wrappers: {
    'python -m': {},
    'py -m': {},
    'uv run': UV,
    uvx: UV,
    'poetry run': {},
    'pipenv run': {},
    'pdm run': {},
    'hatch run': {},
    'rye run': {},
    'pixi run': { valued: '-e --environment' },
    'pyenv exec': {},
    'pipx run': { valued: '--spec' },
    'conda run': { valued: '-n --name -p --prefix' },
  },
  languages: {
    python: {
      extensions: 'py pyi',
      programs: 'python pytest unittest ruff mypy pyright flake8 pylint tox',
    },
  },
  // An indented import may be guarded.
  imports: { python: /(?:^|; ?)(?:import|from) ([\w.]+(?:, ?[\w.]+){0,20})/gm },
  overrides:
    '--break-system-packages --trusted-host --deselect --snapshot-update --fake --exit-zero env:PYTHONHTTPSVERIFY',
  steps: {
    install:
      'uv:sync uv:add uv:lock uv:pip:sync poetry:add poetry:lock poetry:sync pdm:add pdm:sync rye:sync pipenv:sync pip-sync ensurepip',
    generate: 'pip-compile',
    format: 'black isort autopep8:-i yapf:-i',
    folder: 'venv virtualenv uv:venv',
    activate: 'conda:activate pyenv:shell',
  },
  formats: [
    {
      rank: Rank.labelled,
      tool: 'pytest',
      pattern: /^(?:__main__\.py|py\.test): error: (?<message>.+)/,
      refine: (_, around) => (firstMatch(around.after(3), /^ +rootdir: /) ? {} : undefined),
    },
    {
      tool: 'pytest',
      category: 'test',
      pattern: /^(?:E +|FAILED \S+ - )(?<message>assert .*)/,
      refine: ({ line }) => ({ exception: 'AssertionError', subject: summarisedTest(line) }),
    },
    { tool: 'pytest', pattern: /^E +(?<message>fixture '.+' not found)/ },
  ],
  red_tests: {
    pytest: [
      /^_{2,} (?<subject>\S.*?) _{2,}$/,
      /^(?:FAILED|ERROR) \S+\.py::(?<subject>\S+)$/,
      /^(?:=+ )?(?:\d+ \w+, )*[1-9]\d* (?:failed|errors?)\b.* in [\d.]+ ?s/,
    ],
    unittest: [/^(?:FAIL|ERROR): (?<subject>\w+) \([\w.]+\)|^FAILED \((?:failures|errors)=/],
  },
  missing: {
    missing_module: [
      'no (?:module named|matching distribution found for) %|satisfies the requirement %',
    ],
  },
  lines: {
    noise: [/^(?:Traceback \(most|During handling of|The above exception)/],
    red: [/^ {2}evaluation failed :\(|^\S.*\.{3,}Failed$/],
    unformatted: [
      /^[Ww]ould reformat:? (?<file>[^:]+)$|^\d+ files? would be reformatted/,
      /^ERROR: (?<file>\S+) Imports are incorrectly sorted/,
    ],
    green: [/^All checks passed!|^Success: no issues found/],
    aftermath: [/ImportError: Failed to import test module|^ImportError while /],
  },
};
