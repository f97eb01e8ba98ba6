import type { Toolchain } from './toolchain';

/** Swift and Xcode. */
export const swift: Toolchain = {
  programs: {
    relocates: 'swift:--package-path xcodebuild:-project xcodebuild:-workspace',
    harms: 'fastlane',
  },
  jobs: { format: 'swiftformat', lint: 'swiftlint', build: 'swiftc' },
  steps: {
    install: 'swift:package:resolve carthage:bootstrap',
    generate: 'xcodegen swiftgen',
    format: 'swiftformat',
  },
  wrappers: { xcrun: { valued: '--sdk -sdk --toolchain', inert: '--find -f' } },
  languages: { swift: { extensions: 'swift', programs: 'swift swiftc swiftlint xcodebuild' } },
  red_tests: {
    xctest: [
      /^Test [Cc]ase '(?<subject>.+)' failed|^\s*Executed \d+ tests?, with [1-9]\d* failure/,
      /^✘ Test (?<subject>.+) failed after/,
    ],
  },
  missing: { missing_module: ['no such module %'] },
  lines: {
    red: [/^\*\* (?:BUILD|TEST|ARCHIVE) FAILED \*\*/],
    green: [/^\*\* TEST SUCCEEDED|^\s*Executed \d+ tests?, with 0 failures/],
  },
};
