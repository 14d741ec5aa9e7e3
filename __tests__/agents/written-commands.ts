// Runs the commands that init writes into agents' settings, in a given shell.
import { expect, test } from '@jest/globals';
import { type Agent, SETTINGS } from '../../src/agents/dialects.js';
import { packet, stalePacket } from '../support/packets.js';
import { BUNDLE, type Env, folder, repository, type Scratch } from '../support/scratch.js';
import { init } from '../cli/support.js';

const BIN = 'node_modules/.bin/handoff-gate';

/** In the order start, write, stop. */
function commandsIn(repo: Scratch, agent: Agent, field: string) {
  const commands: string[] = [];
  JSON.parse(repo.read(SETTINGS[agent].path), (key, value: unknown) => {
    if (key === field) commands.push(String(value));
    return value;
  });
  return commands;
}

/** `fields` has, for each agent to try, the setting that holds its command for this shell. */
export function testWrittenCommands(shell: readonly string[], fields: Partial<Record<Agent, string>>) {
  const run = (place: Scratch, command = '', event: object = {}, env: Env = {}) =>
    place.run('sh', ['-c', 'printf %s "$EVENT" | "$@"', '-', ...shell, command], {
      EVENT: JSON.stringify({ cwd: place.root, ...event }),
      ...env,
    });

  test.each(Object.entries(fields) as [Agent, string][])(
    '%s: %s answers, and is silent without the gate',
    async (agent, field) => {
      const repo = repository({ '.gitignore': 'node_modules\n', 'handoff.json': packet(), 'src/a.js': '' });
      await init(repo.link(BIN, BUNDLE), '--agent', agent);
      repo.write({ 'é.handoff.json': stalePacket({ resume_token: 'late-7c1f09d2b6a84e53' }) });
      const commands = commandsIn(repo, agent, field);
      const event = { tool_input: { file_path: repo.path('é.handoff.json') } };
      const runAll = () => Promise.all(commands.map((command) => run(repo.sub('src'), command, event)));
      expect(await runAll()).toMatchObject(
        [/Copy the index/, /just written.*é\.handoff/, /uncommitted work.*é\.handoff/].map((words) => ({
          code: 0,
          stderr: '',
          stdout: expect.stringMatching(words),
        })),
      );
      repo.write({ node_modules: null });
      expect(await runAll()).toMatchObject(commands.map(() => ({ code: 0, output: '' })));
    },
  );

  test('the command finds the gate from a worktree, under any name, and never fails', async () => {
    const [repo, worktree, web] = [folder({ 'a b/.keep': '' }).sub('a b'), folder(), `it's "$web" é`];
    repo.git('init', '--quiet');
    repo.commit({ '.gitignore': 'node_modules\n', [`${web}/package.json`]: {} });
    await init(repo.link(`${web}/${BIN}`, BUNDLE).sub(web), '--agent=claude');
    const stop = commandsIn(repo, 'claude', 'command')[2];
    repo.git('worktree', 'add', '--quiet', '--detach', worktree.root);
    worktree.write({ 'handoff.json': stalePacket() });
    expect((await run(worktree.sub(web), stop)).stdout).toContain('stamp ../handoff.json');
    const fromElsewhere = await run(folder(), stop, { cwd: worktree.root }, { CLAUDE_PROJECT_DIR: repo.path(web) });
    expect(fromElsewhere.stdout).toContain('stamp handoff.json');
    expect(await run(worktree, stop, { cwd: repo.root })).toMatchObject({ code: 0, output: '' });
    repo.write({ [`${web}/${BIN}`]: null }).script(`${web}/${BIN}`, '#!/bin/sh\nexit 2\n');
    expect((await run(repo, stop)).code).toBe(0);
  });
}
