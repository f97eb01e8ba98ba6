import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import { boundaries } from './tools/lint/boundaries';

export default defineConfig(
  globalIgnores(['**/dist/', '**/fixtures/', '.nx/']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    plugins: { hardwon: { rules: { boundaries } } },
    languageOptions: { globals: { console: 'readonly', process: 'readonly' } },
    rules: {
      'hardwon/boundaries': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-restricted-syntax': [
        'error',
        { selector: 'ExportAllDeclaration', message: 'List the exported names one by one.' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['packages/*/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', '**/*.fixture.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      // Ports return promises, so an implementation may be async with nothing to await.
      '@typescript-eslint/require-await': 'off',
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
);
