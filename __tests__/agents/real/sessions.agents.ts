// The makers' own CLIs, set up by init, against a scripted model. Each runs with an empty environment and a new
// home directory, in a network namespace that has only loopback. Without unshare and ip, nothing runs.
import { beforeAll, expect, test } from '@jest/globals';
import { npmTool } from '../../runner/npm-tools.js';
import { packet, stalePacket } from '../../support/packets.js';
import { BUNDLE, type Files, folder, PROJECT, repository, Scratch } from '../../support/scratch.js';
import { type CliName, CLIS } from './clis.js';
import type { Session } from './session.js';

const MINUTES = 60_000;
const NEXT_ACTION = 'Copy the walnut index to staging with scripts/copy.sh';

/** With process ids of its own, whatever the CLI leaves running ends with it. */
const isolated = (...command: string[]) =>
  new Scratch(PROJECT).run('unshare', [
    ...['--net', '--map-root-user', '--pid', '--kill-child', '--mount-proc'],
    ...['sh', '-c', 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec env -i "$@"', '-', ...command],
  ]);

beforeAll(async () => {
  expect(await isolated('/bin/true')).toMatchObject({ code: 0, output: '' });
});

/** What the scripted model writes, and whether it then gets another prompt. */
type Script = Pick<Session, 'file' | 'content' | 'hasSecondPrompt'>;

async function turnsOf(name: CliName, setUpFor: string, files: Files, script: Script) {
  const repo = repository({ '.gitignore': 'node_modules\n', ...files });
  await repo.link('node_modules/.bin/handoff-gate', BUNDLE).gate('init', '--agent', setUpFor);
  repo.commit();
  const session: Session = {
    name,
    installedIn: npmTool(CLIS[name].spec),
    project: repo.root,
    home: folder().root,
    ...script,
    file: repo.path(script.file),
  };
  const run = await isolated(
    process.execPath,
    '--import=tsx',
    '__tests__/agents/real/session.ts',
    JSON.stringify(session),
  );
  const { isOk, turns } = JSON.parse(run.stdout || '{}') as { isOk?: boolean; turns: string[] };

  if (!isOk) throw new Error(`${name} failed:\n${run.stderr}`);
  return turns;
}

const count = (words: string, turn: string) => turn.split(words).length - 1;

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
    const files = { 'handoff.json': packet({ next_action: NEXT_ACTION }) };
    const content = JSON.stringify(stalePacket({ resume_token: 'late-7c1f09d2b6a84e53' }), null, 2);
    const turns = await turnsOf(name, setUpFor, files, { file: 'late.handoff.json', content, hasSecondPrompt: false });
    const phrases = [
      NEXT_ACTION,
      'checked what was just written',
      'the uncommitted work would block',
      '(handoff/stale)',
    ];
    expect(turns.map((turn) => phrases.map((words) => count(words, turn)))).toEqual([
      [1, 0, 0, 0],
      [1, 1, 0, 1],
      [1, 1, 1, 2],
    ]);
  },
  10 * MINUTES,
);

test.each<CliName>(['claude', 'codex', 'gemini', 'copilot'])(
  '%s is sent back once with a line to re-read, and not again after the next prompt',
  async (name) => {
    const command = (word: string) => `export const ${word} = () => '${word}';\n`;
    const files = {
      'AGENTS.md': 'The commands are `build`, `serve` and `deploy`.\n',
      ...Object.fromEntries(['build', 'serve', 'deploy'].map((word) => [`src/commands/${word}.js`, command(word)])),
    };
    const script = { file: 'src/commands/watch.js', content: command('watch'), hasSecondPrompt: true };
    const turns = await turnsOf(name, name, files, script);
    // The last request holds the earlier turns, and so the one mention.
    expect(turns.map((turn) => count('(reference/reread)', turn))).toEqual([0, 0, 1, 1]);
  },
  10 * MINUTES,
);
