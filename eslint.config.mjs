import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import ts from 'typescript-eslint';

const browserCode = ['apps/{h5,admin,gate}/**', 'libs/{web,seat-canvas}/**'];
const tests = ['**/*.spec.ts'];

export default defineConfig(
  globalIgnores(['**/dist', '**/generated', '.cache', 'data']),
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      // Nest modules are classes that hold nothing but a decorator.
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/*.{ts,vue}'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{apps,libs}/*/src/**/*.ts'],
    ignores: [...tests, ...browserCode],
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/await-thenable': 'error',
    },
  },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: browserCode, languageOptions: { globals: globals.browser } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: tests, languageOptions: { globals: globals.jest } },
);
