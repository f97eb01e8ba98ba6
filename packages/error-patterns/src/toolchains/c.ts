import type { Toolchain } from './toolchain';

/** C and C++, with make and CMake. */
export const c: Toolchain = {
  syntax: {
    make: { same: '--directory=-C --file=-f', valued: '-C -f' },
  },
  programs: {
    task_runner: 'make gmake',
    versioned: 'gcc g++ clang clang++',
    relocates: 'make:-C make:-f make:--directory ninja:-C ctest:--test-dir cmake:-S',
  },
  jobs: { test: 'ctest', build: 'gcc cc g++ clang' },
  default_jobs: { make: 'build', cmake: 'build', ninja: 'build' },
  languages: {
    c: {
      extensions: 'c h cc cpp hpp cxx hxx',
      programs: 'gcc g++ cc clang clang++ make cmake ninja',
    },
  },
  steps: {
    install: 'conan:install vcpkg:install',
    build: 'cmake ninja gcc g++ cc clang clang++ meson:setup meson:compile',
    generate: 'autoreconf autoconf configure protoc',
    format: 'clang-format:-i',
  },
  overrides: 'make:-i make:-k make:-B',
  formats: [
    {
      tool: 'make',
      pattern: /^(?:g?make(?:\[\d+\])?|(?<file>[^:]+):(?<line_number>\d+)): \*\*\* (?<message>.+)/,
    },
    {
      tool: 'cmake',
      pattern: /^CMake Error (?:at (?<file>.+):(?<line_number>\d+)(?: \(\w+\))?|in .+):$/,
      refine(_, around) {
        const message = around.after(3).join(' ').replace(/\s+/g, ' ').trim();
        return { message, line: message };
      },
    },
    { tool: 'c', gist: 'assertion failed', pattern: /: (?<message>Assertion [`'].*' failed)\.$/ },
    { tool: 'c', pattern: /^(?:==\d+==ERROR: )(?<exception>\w+Sanitizer): (?<rule_id>[\w-]+)/ },
    { tool: 'c', pattern: /^terminate called after throwing an instance of '(?<exception>.+)'/ },
    {
      tool: 'ld',
      category: 'diagnostic',
      pattern:
        /(?:^|: )(?<message>(?:undefined reference to|multiple definition of|[Uu]ndefined symbols?(?::| for architecture)) .+)/,
    },
  ],
  red_tests: {
    gtest: [/^\[ {2}FAILED {2}\] (?<subject>\w+\.\w+)/],
    ctest: [/^\s+\d+ - (?<subject>\S+) \(Failed\)$/],
  },
  missing: {
    missing_script: ['no rule to make target %'],
    missing_module: [
      '^(\\S+\\.h(?:pp)?): no such file|^.(\\S+\\.h(?:pp)?). file not found|cannot find (-l[\\w+.-]+)',
      'error while loading shared libraries: %|by not providing "Find(\\w+)\\.cmake"',
    ],
  },
  lines: {
    red: [
      /^g?make(?:\[\d+\])?: \*\*\* \[.*\] Error \d+|^ninja: build stopped|^-- Configuring incomplete/,
    ],
    aftermath: [
      /^g?make(?:\[\d+\])?: (?:\*\*\* Waiting for|\[.*\(ignored\)|Target .* not remade)/,
      /^(?:compilation terminated|cc1\w*: (?:all|some) warnings being)/,
    ],
    green: [/^100% tests passed|^\[ {2}PASSED {2}\]/],
    unformatted: [/^(?<file>[^:]+):\d+:\d+: \w+: code should be clang-formatted/],
    announcement: [/^g?make\S*: \*\*\* \[(?:\S+ )?(\S+)\] Error/],
  },
};
