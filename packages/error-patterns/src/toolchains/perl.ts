import { Rank } from './finding';
import type { Toolchain } from './toolchain';

export const perl: Toolchain = {
  programs: { interpreter: 'perl', versioned: 'perl' },
  steps: { install: 'cpanm' },
  formats: [
    {
      tool: 'perl',
      pattern: /^(?<message>\S.*?) at (?<file>-e|[^:]+?\.(?:p[lm]|t)) line (?<line_number>\d+)[.,]/,
      refine: ({ message }) =>
        /^(?:Use of uninit|Argument "|Name "|Useless )|found where operator/.test(message)
          ? { rank: Rank.warning }
          : {},
    },
  ],
  missing: { missing_module: ['can.t locate % in @INC'] },
  lines: { aftermath: [/^(?:BEGIN failed--|Compilation failed in|Execution of .* aborted)/] },
};
