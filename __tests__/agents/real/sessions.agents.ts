// The makers' own CLIs, set up by init, against a scripted model. Each runs with an empty environment and a new
// home directory, in a network namespace that has only loopback. Without unshare and ip, nothing runs.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { packet, stalePacket } from '../../support/packets.js';
import { BUNDLE, folder, PROJECT, repository, Scratch } from '../../support/scratch.js';
import { type CliName, CLIS, installDirectory } from './clis.js';
import type { Session } from './session.js';

const MINUTES = 60_000;
const NEXT_ACTION = 'Copy the walnut index to staging with scripts/copy.sh';

function install(name: CliName) {
  const { spec } = CLIS[name];
  const at = spec.lastIndexOf('@');
  const manifest = join(installDirectory(name), 'node_modules', spec.slice(0, at), 'package.json');
  if (existsSync(manifest) && readFileSync(manifest, 'utf8').includes(`"${spec.slice(at + 1)}"`)) return;
  // An install script could start the CLI outside the namespace.
  execFileSync('npm', ['install', '--prefix', installDirectory(name), '--ignore-scripts', '--no-audit', spec]);
}

/** With process ids of its own, whatever the CLI leaves running ends with it. */
const isolated = (...command: string[]) =>
  new Scratch(PROJECT).run('unshare', [
    ...['--net', '--map-root-user', '--pid', '--kill-child', '--mount-proc'],
    ...['sh', '-c', 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec env -i "$@"', '-', ...command],
  ]);

beforeAll(async () => {
  expect(await isolated('/bin/true')).toMatchObject({ code: 0, output: '' });
});

async function turnsOf(name: CliName, setUpFor: string) {
  install(name);
  const repo = repository({ '.gitignore': 'node_modules\n', 'handoff.json': packet({ next_action: NEXT_ACTION }) });
  await repo.link('node_modules/.bin/handoff-gate', BUNDLE).gate('init', '--agent', setUpFor);
  repo.commit();
  const session: Session = {
    name,
    installedIn: installDirectory(name),
    project: repo.root,
    home: folder().root,
    file: repo.path('late.handoff.json'),
    content: JSON.stringify(stalePacket({ resume_token: 'late-7c1f09d2b6a84e53' }), null, 2),
  };
  const run = await isolated(
    process.execPath,
    '--import=tsx',
    '__tests__/agents/real/session.ts',
    JSON.stringify(session),
  );
  const { code, turns } = JSON.parse(run.stdout || '{}') as { code?: number; turns: string[] };

  if (code !== 0) throw new Error(`${name} failed:\n${run.stderr}`);
  return turns;
}

test.each<[CliName, string]>([
  ['claude', 'all'],
  ['codex', 'all'],
  ['gemini', 'all'],
  // Copilot also runs Claude Code's hooks: beside its own, or in their place.
  ['copilot', 'all'],
  ['copilot', 'claude'],
])(
  '%s, after init --agent %s, hears the briefing, the findings and one refusal, each once',
  async (name, setUpFor) => {
    const heard = (await turnsOf(name, setUpFor)).map((turn) =>
      [NEXT_ACTION, 'checked what was just written', 'the uncommitted work would block', '(handoff/stale)'].map(
        (words) => turn.split(words).length - 1,
      ),
    );
    // Claude Code itself puts the reason for one refusal in two messages.
    const copies = name === 'claude' ? 2 : 1;
    expect(heard).toEqual([
      [1, 0, 0, 0],
      [1, 1, 0, 1],
      [1, 1, copies, 1 + copies],
    ]);
  },
  10 * MINUTES,
);
