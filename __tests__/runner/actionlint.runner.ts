import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { WORKFLOW_PATH } from '../../src/cli/setup/ci.js';
import { folder, PROJECT, repository, Scratch } from '../support/scratch.js';

const project = new Scratch(PROJECT);
const PASSED = { code: 0, output: '' };

const documented = ['README.md', ...readdirSync(project.path('docs')).map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) =>
    [...project.read(page).matchAll(/^```yaml\n([^]*?)^```$/gm)].map(([, text = '']) => ({ page, text })),
  )
  .filter(({ text }) => /^jobs:/m.test(text));

test("this repository's workflows, and their use of action.yml", async () => {
  expect(await project.run('actionlint', [])).toMatchObject(PASSED);
});

test('the workflow that init writes', async () => {
  const user = repository();
  await user.gate('init');
  expect(await user.run('actionlint', [WORKFLOW_PATH])).toMatchObject(PASSED);
});

test.each(documented)('the workflow in $page, and not a misspelt copy of it', async ({ text }) => {
  const files = folder({ 'good.yml': text, 'bad.yml': text.replace('runs-on', 'run-on') });
  expect(await files.run('actionlint', ['good.yml'])).toMatchObject(PASSED);
  expect((await files.run('actionlint', ['bad.yml'])).code).toBe(1);
});
