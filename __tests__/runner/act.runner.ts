// The workflow that init writes, under a real runner. Nothing leaves loopback.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ACTION_PLACEHOLDER, WORKFLOW_PATH, workflowFor } from '../../src/cli/setup/ci.js';
import { FakeGitHub } from '../support/fake-github.js';
import { stalePacket } from '../support/packets.js';
import { checkOut, type Event, onBranch, pullRequest, TOKEN } from '../support/runner.js';
import { folder, PROJECT } from '../support/scratch.js';

const SHOW_OUTPUTS = `        id: gate
      - if: always()
        run: echo "node=$(node --version) verdict=$VERDICT command=$COMMAND"
        env:
          VERDICT: \${{ steps.gate.outputs.classification }}
          COMMAND: \${{ steps.gate.outputs.tessl-command }}
`;

async function act(github: FakeGitHub, event: Event) {
  const files = folder({
    event: { repository: { default_branch: 'main' }, ...event.payload },
    [WORKFLOW_PATH]: workflowFor(ACTION_PLACEHOLDER) + SHOW_OUTPUTS,
  });
  for (const name of ['action.yml', 'dist'])
    cpSync(join(PROJECT, name), files.path(`action/${name}`), { recursive: true });
  const runner = {
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_REF: event.ref,
    SHA_REF: event.sha,
  };
  const args = [
    event.name,
    `--workflows=${files.path(WORKFLOW_PATH)}`,
    `--eventpath=${files.path('event')}`,
    `--local-repository=${ACTION_PLACEHOLDER}=${files.path('action')}`,
    `--secret=GITHUB_TOKEN=${TOKEN}`,
    `--github-instance=${new URL(github.url).host}`,
    '--platform=ubuntu-latest=-self-hosted',
    '--container-daemon-socket=-',
    '--action-offline-mode',
    '--no-cache-server',
    '--artifact-server-addr=127.0.0.1',
    '--cache-server-addr=127.0.0.1',
    ...Object.entries(runner).map(([name, value]) => `--env=${name}=${value}`),
  ];
  return checkOut(github, event.sha).run('act', args, { ACT_DISABLE_VERSION_CHECK: '1' });
}

test('a pull request with a stale packet fails the job and gets one comment, which a re-run leaves alone', async () => {
  const github = await FakeGitHub.start({}, { 'handoff.json': stalePacket() });
  const event = pullRequest(github);
  const { code, output } = await act(github, event);
  expect(output).toMatch(/node=v24\.\S+ verdict=OPERATIONAL command=tessl scenario generate acme\/shop --commits=/);
  expect(output).toMatch(/::error .*file=handoff\.json/);
  expect(code).toBe(1);
  expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('handoff/stale')]);

  const before = structuredClone(github.comments);
  expect((await act(github, event)).output).toContain('verdict=OPERATIONAL');
  expect(github.comments).toEqual(before);
});

test('workflow_dispatch emits the command, and no comment', async () => {
  const github = await FakeGitHub.start();
  const inputs = { commits: 'a1b2c3d', workspace: 'main-ws' };
  const { code, output } = await act(github, onBranch(github, 'workflow_dispatch', 'main', { inputs }));
  expect(output).toContain(
    'command=tessl scenario generate acme/shop --commits=a1b2c3d --context="AGENTS.md" --workspace main-ws',
  );
  expect(code).toBe(0);
  expect(github.comments).toEqual([]);
});
