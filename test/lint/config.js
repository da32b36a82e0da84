import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noCircles } from './no-circles.js';

const SOURCES = ['src/**/*.ts', 'docs/{apps,.vitepress}/**/*.ts'];
const FOLDERS = readdirSync('src');

/** What each folder of src may import, besides stats and the libraries that run anywhere. */
const MAY_IMPORT = {
  core: [],
  text: ['core'],
  cases: ['core'],
  transcript: ['core', 'text', 'cases'],
  grader: ['core', 'text', 'cases', 'node'],
  analysis: ['core'],
  table: ['core', 'text', 'analysis'],
  strategy: ['core', 'text', 'analysis', 'table'],
  verify: ['core', 'text', 'cases', 'table'],
  testing: ['core', 'text', 'cases', 'table', 'verify', 'fast-check'],
  element: ['core', 'text', 'table', 'strategy', 'charts'],
  parallel: ['core', 'analysis', 'table', 'strategy', 'node'],
  stats: [],
  charts: [],
  cli: [...FOLDERS.filter((folder) => !/entries|element|testing/.test(folder)), 'node'],
};

function boundary([folder, allowed], files = `src/${folder}/**`) {
  const open = [...new Set([folder, 'stats', ...allowed])];
  const closed = (names) => names.filter((name) => !open.includes(name)).join('|');
  const message = `src/${folder} may import only ${open.join(', ')}.`;
  const closedPackages =
    folder === 'core'
      ? '(?!\\.|zod/mini$|pure-rand/)'
      : `(${closed(['node', 'fast-check', 'zod$'])})($|[/:])`;
  const closedGlobals = [
    ...(allowed.includes('node') ? [] : ['process', 'Buffer']),
    ...(folder === 'element' ? [] : ['window', 'document']),
  ];
  return {
    files: [files],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: builtinModules.map((name) => ({ name, message: 'Use the node: prefix.' })),
          patterns: [
            { regex: `^(\\.\\./)+(${closed(FOLDERS)})/`, message },
            { regex: `^${closedPackages}`, message },
          ],
        },
      ],
      'no-restricted-globals': ['error', ...closedGlobals],
    },
  };
}

export default defineConfig(
  globalIgnores([
    'dist',
    'coverage',
    'reports',
    'test/fixtures/exercises',
    '.stryker-tmp',
    'docs/api',
    'docs/.vitepress/cache',
    'site',
    'test/fixtures/programs',
    '**/node_modules',
  ]),
  js.configs.recommended,
  {
    files: SOURCES,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { simcraps: { rules: { 'no-circles': noCircles } } },
    rules: {
      'simcraps/no-circles': 'error',
      // `refuseOptions` reads `arguments`: a rest parameter would show in a function's type.
      'prefer-rest-params': 'off',
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['docs/.vitepress/**/*.vue'],
    extends: [tseslint.configs.strict, vue.configs['flat/essential']],
    languageOptions: { globals: globals.browser, parserOptions: { parser: tseslint.parser } },
    rules: { 'vue/multi-word-component-names': 'off' },
  },
  {
    files: ['docs/{apps,.vitepress}/**/*.{ts,vue}'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [{ regex: '/(src|dist)/', message: 'The site imports only what a user can.' }],
        },
      ],
    },
  },
  Object.entries(MAY_IMPORT).map((row) => boundary(row)),
  // Only dice that cannot be loaded are judged by the transcript checker, which reads English.
  boundary(['grader', [...MAY_IMPORT.grader, 'transcript']], 'src/grader/checks/own-dice.ts'),
  {
    files: ['src/**/*.ts'],
    ignores: ['src/{cli,element}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'The library has no hidden input.' },
        { object: 'Date', property: 'now', message: 'The library has no hidden input.' },
      ],
    },
  },
  {
    files: ['**/*.{js,cjs,mjs,jsx,ts,tsx}'],
    ignores: ['src/**', ...SOURCES],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
