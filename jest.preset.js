import { join } from 'node:path';

const root = import.meta.dirname;

/** Tests run as ESM, against the source of sibling packages, so that none needs a build first. */
export default {
  testEnvironment: 'node',
  testMatch: ['<rootDir>/**/*.test.ts'],
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  moduleNameMapper: { '^@hardwon/([^/]+)$': join(root, 'packages/$1/src/index.ts') },
  transform: {
    '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }],
  },
};
