import type { Toolchain } from './toolchain';

export const php: Toolchain = {
  programs: {
    interpreter: 'php',
    versioned: 'php',
    task_runner: 'composer',
    throws: 'php',
    relocates: 'composer:-d composer:--working-dir',
    harms: 'artisan:migrate:fresh artisan:migrate:refresh artisan:key:generate',
  },
  jobs: { format: 'pint phpcbf', lint: 'phpcs', typecheck: 'phpstan psalm', test: 'phpunit pest' },
  steps: {
    install: 'composer:require',
    generate: 'composer:dump-autoload composer:dumpautoload',
    format: 'pint phpcbf php-cs-fixer:fix',
  },
  wrappers: { 'composer exec': {} },
  formats: [
    {
      tool: 'php',
      pattern:
        /^(?:PHP )?(?:Parse|Fatal) error: +(?!Uncaught [\w\\]*(?:Error|Exception)\b)(?<message>.+) in (?<file>\S+) on line (?<line_number>\d+)$/,
    },
  ],
  red_tests: {
    phpunit: [
      /^\d+\) (?<subject>[\w\\]+::\w+)|^Tests: \d+, Assertions: \d+, (?:Errors|Failures): [1-9]/,
    ],
  },
  missing: {
    missing_path: ['could not open input file: %|failed opening required %'],
    unknown_subcommand: ['^command % is not defined'],
  },
  lines: {
    red: [
      /^(?:FAILURES|ERRORS)!$|^Script .+ returned with error code|^ \[ERROR\] Found \d+ errors?/,
    ],
  },
};
