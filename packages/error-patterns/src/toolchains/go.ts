import { Rank } from './finding';
import type { Toolchain } from './toolchain';

export const go: Toolchain = {
  programs: { inspect: 'go:doc', setup: 'go:get go:mod' },
  jobs: { format: 'gofmt', lint: 'vet' },
  formats: [
    { rank: Rank.labelled, tool: 'go', pattern: /^(?<message>go \S+: unknown command)$/ },
    { rank: Rank.labelled, tool: 'go', pattern: /: (?<message>build constraints exclude all .+)/ },
    { tool: 'go', pattern: /^panic: (?:runtime error: )?(?<message>.+)/ },
  ],
  red_tests: { 'go test': [/^\s*--- FAIL: (?<subject>\S+)/, /^FAIL\s+(?<subject>\S+)\s+[\d.]+s$/] },
  missing: {
    missing_module: ['no required module provides package %|package % is not in (?:std|GOROOT)'],
  },
  lines: { green: [/^ok\s+\S+\s+(?:[\d.]+s|\(cached\))/] },
};
