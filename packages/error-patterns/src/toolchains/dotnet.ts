import { firstMatch, NOT_FORMATTED } from './finding';
import type { Toolchain } from './toolchain';

/** .NET, with MSBuild and NuGet. */
export const dotnet: Toolchain = {
  programs: { setup: 'dotnet:restore', throws: 'dotnet', relocates: 'dotnet:--project' },
  jobs: { format: 'csharpier', build: 'msbuild' },
  steps: {
    install: 'dotnet:restore dotnet:add dotnet:tool:restore dotnet:workload:restore nuget:restore',
    build: 'msbuild',
  },
  languages: { cs: { extensions: 'cs fs vb razor', programs: 'dotnet msbuild' } },
  formats: [
    {
      // MSBuild ends each finding with its project, which is no part of the message.
      tool: 'cs',
      pattern:
        /^\s*(?<file>\S.*?)\((?<line_number>\d+),\d+\): error (?<rule_id>[A-Z]+\d*): (?<message>.+?)(?: \[[^\]]+proj[^\]]*\])?$/,
      refine({ file = '', rule_id = '' }) {
        if (!/\.(?:cs|fs|vb|razor|cshtml)$/.test(file)) return undefined;
        const format = /^\D+$/.test(rule_id) && { rule_id: undefined, gist: NOT_FORMATTED };
        return { category: 'diagnostic', ...format };
      },
    },
    {
      tool: 'dotnet',
      pattern: /: error MSB1001: /,
      refine: (_, around) => ({
        message: `unknown option ${firstMatch(around.after(5), /^Switch: (.+)/)?.[1] ?? ''}`,
      }),
    },
    {
      tool: 'dotnet',
      pattern: /: error (?<rule_id>(?:MSB|NU|NETSDK)\d+): (?<message>.+?)(?: \[[^\]]+\])?$/,
    },
  ],
  red_tests: {
    'dotnet test': [
      /^\s*[Ff]ailed (?<subject>[\w.+]+(?:\(.*\))?) [[(](?:< )?\d[\w .]*s[\])]$/,
      /^Failed! +- Failed: +[1-9]|^Test summary: total: \d+, failed: [1-9]|^Test [Rr]un (?:Failed\.|summary: Failed!)/,
    ],
  },
  missing: {
    missing_path: ['does not contain a project or solution file|couldn.t find a project to run'],
  },
  lines: {
    red: [
      /^(?:Build|Restore) (?:FAILED\.|failed with \d)|^The build failed\.|^ +[1-9]\d* Error\(s\)$/,
    ],
    green: [
      /^Build succeeded|^Passed! +- Failed: +0|^Test summary: total: \d+, failed: 0|^Test [Rr]un (?:Successful|summary: Passed)/,
    ],
  },
};
