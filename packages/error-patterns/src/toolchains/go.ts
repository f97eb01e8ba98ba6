import { Rank } from './finding';
import type { Toolchain } from './toolchain';

export const go: Toolchain = {
  syntax: {
    go: { groups: 'mod work', long_options: true, valued: '-C' },
  },
  programs: { inspect: 'go:doc go:env', setup: 'go:get go:mod', relocates: 'go:-C' },
  jobs: { format: 'gofmt goimports gofumpt', lint: 'vet golangci staticcheck' },
  steps: {
    install: 'go:get go:mod:download go:mod:tidy go:mod:vendor go:work:sync',
    generate: 'mockgen mockery wire swag:init',
    format: 'gofmt:-w goimports:-w gofumpt:-w',
  },
  languages: { go: { extensions: 'go', programs: 'go golangci-lint staticcheck' } },
  overrides: 'env:GOINSECURE env:GOSUMDB env:GONOSUMDB go:-vet',
  formats: [
    { rank: Rank.labelled, tool: 'go', pattern: /^(?<message>go \S+: unknown command)$/ },
    { rank: Rank.labelled, tool: 'go', pattern: /: (?<message>build constraints exclude all .+)/ },
    { rank: Rank.labelled, tool: 'go', pattern: /^no Go files in .+/ },
    { tool: 'go', pattern: /^panic: (?:runtime error: )?(?<message>.+)/ },
  ],
  red_tests: { 'go test': [/^\s*--- FAIL: (?<subject>\S+)/, /^FAIL\s+(?<subject>\S+)\s+[\d.]+s$/] },
  missing: {
    missing_path: ['(?:does not contain|cannot find) main module|^no Go files in'],
    missing_module: ['no required module provides package %|package % is not in (?:std|GOROOT)'],
  },
  lines: {
    red: [/^FAIL\s+\S+ \[(?:build|setup) failed\]/],
    unformatted: [/^(?<file>[^:]+):\d+(?::\d+)?: File is not (?:`\w+`-ed|properly formatted)/],
    green: [/^ok\s+\S+\s+(?:[\d.]+s|\(cached\))/],
  },
};
