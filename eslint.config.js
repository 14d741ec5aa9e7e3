import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const CHECKERS = ['handoff', 'tasker', 'context'];

/**
 * Keeps a folder pure, and keeps it from importing a checker other than itself.
 *
 * @param {string} folder
 * @returns {import('eslint').Linter.Config}
 */
function pure(folder) {
  const outside = ['sources', 'cli', 'action', ...CHECKERS].filter((name) => name !== folder);
  const message = `${folder}/ is pure: text and a time go in, and values come out.`;
  return {
    files: [`src/${folder}/**/*.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: `^node:(?!crypto$|buffer$)|^@actions/|^globby$|\\.\\./(?:${outside.join('|')})/`, message },
          ],
        },
      ],
      'no-restricted-globals': ['error', { name: 'process', message }, { name: 'fetch', message }],
      'no-restricted-syntax': [
        'error',
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message },
        { selector: "MemberExpression[object.name='Date'][property.name='now']", message },
      ],
    },
  };
}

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
  ['core', 'safety', 'report', ...CHECKERS].map(pure),
);
