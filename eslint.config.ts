import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import type { ESLint, Linter } from 'eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The rule that keeps a package to the layers below its own, and `extra` more. */
function boundaries(extra: 0 | 1): Linter.RuleEntry {
  const layers = [1, 2, 3, 4, 5].map((layer) => `layer:${layer}`);
  const depConstraints = layers.map((sourceTag, index) => ({
    sourceTag,
    onlyDependOnLibsWithTags: layers.slice(0, index + extra),
  }));
  // Tests and build settings share the code under tools/, and fixtures. Loading a package lazily keeps a start quick.
  const allow = extra ? ['/tools/', '.fixture'] : [];
  return ['error', { depConstraints, allow, checkDynamicDependenciesExceptions: ['@hardwon/.*'] }];
}

export default defineConfig(
  globalIgnores(['**/dist/', '**/fixtures/', '.nx/']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { console: 'readonly', process: 'readonly' } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-restricted-syntax': [
        'error',
        { selector: 'ExportAllDeclaration', message: 'List the exported names one by one.' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['packages/**/*.{ts,tsx}'],
    plugins: { '@nx': { rules: nx.rules } as unknown as ESLint.Plugin },
    // A test may use a package of its own layer, as the store's conformance suite does.
    rules: { '@nx/enforce-module-boundaries': boundaries(1) },
  },
  {
    files: ['packages/*/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', '**/*.fixture.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@nx/enforce-module-boundaries': boundaries(0),
      // Ports return promises, so an implementation may be async with nothing to await.
      '@typescript-eslint/require-await': 'off',
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
);
