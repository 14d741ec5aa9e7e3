import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** A folder of src/ imports only from itself and from the rows above its own. */
const ROWS = [
  ['text', 'generated'],
  ['model'],
  ['parse', 'sources', 'idempotency'],
  ['config', 'safety', 'claims'],
  ['formats/handoff', 'formats/tasker', 'formats/context', 'tessl'],
  ['engine'],
  ['report'],
  ['workspace'],
  ['handoffs'],
  ['agents', 'action', 'library.ts'],
  ['cli'],
];
const TOUCH_THE_WORLD = ['sources', 'idempotency', 'workspace', 'handoffs', 'agents', 'action', 'library.ts', 'cli'];
const PURE = ROWS.flat().filter((folder) => !TOUCH_THE_WORLD.includes(folder));

const zones = ROWS.flatMap((row, index) =>
  row.map((folder) => ({
    target: `src/${folder}`,
    from: [...new Set([...ROWS.slice(index).flat(), ...(PURE.includes(folder) ? TOUCH_THE_WORLD : [])])]
      .filter((other) => other !== folder)
      .map((other) => `src/${other}`),
    message: 'See the map in CONTRIBUTING.md.',
  })),
).filter(({ from }) => from.length > 0);

const message = 'This folder is pure: values and a time go in, and values come out.';

export default defineConfig(
  { ignores: ['dist', 'src/generated'] },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { globals: globals.node, parserOptions: { project: './tsconfig.all.json' } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    // Counts and line numbers belong in messages.
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createTypeScriptImportResolver()], 'import-x/extensions': ['.ts'] },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  {
    files: PURE.map((folder) => `src/${folder}/**/*.ts`),
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: [{ name: 'node:crypto', allowImportNames: ['createHash'], message }],
          patterns: [{ regex: '^node:(?!(?:buffer|crypto)$)|^@actions/|^globby$', message }],
        },
      ],
      'no-restricted-globals': ['error', { name: 'process', message }, { name: 'fetch', message }],
      'no-restricted-syntax': [
        'error',
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message },
        { selector: "MemberExpression[object.name='Date'][property.name='now']", message },
      ],
    },
  },
);
