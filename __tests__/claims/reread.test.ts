import { expect, test } from '@jest/globals';
import { check } from '../support/in-process.js';
import { repository } from '../support/scratch.js';
import { fence, guide, referencesIn, testChanges } from './support.js';

const daemon = (count: number) => ({ 'a.go': `package shop\n${'daemon.Start()\n'.repeat(count)}` });
const crates = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [`crates/${name}/lib.rs`, `// ${name}\n`]));
const CRATES = crates('server', 'store', 'utils');
const LACKS = 're-read: this change adds queue to crates/, and this list lacks it';
const field = (value: number) => ({
  'a.py': `class Settings:\n    max_age_days: int = Field(\n        default=${value},\n    )\n`,
});
const modes = (...names: string[]) => ({
  'a.ts': `const modes = [\n${names.map((name) => `  '${name}',\n`).join('')}];\n`,
});

testChanges('to re-read', [
  [
    'a fading word',
    'The `daemon` syncs.',
    daemon(20),
    daemon(5),
    '3 re-read: this change removes 15 of the 20 uses of "daemon"',
  ],
  [
    'a plain word, if many uses go',
    'The daemon syncs.',
    daemon(20),
    daemon(0),
    '3 re-read: this change removes all 20 uses of "daemon"',
  ],
  ['no word of a title with few uses', '## The Daemon Process', daemon(6), daemon(0)],
  [
    'a replaced value that a command has',
    'Run `swift run shopfront serve`.',
    { 'Package.swift': 'let target = executable(name: "shopfront")\n' },
    { 'Package.swift': 'let target = executable(name: "shopctl")\n' },
    '3 re-read: this change sets target to "shopctl" in Package.swift, where it was "shopfront"',
  ],
  ['no plain word with few uses', 'The daemon syncs.', daemon(4), daemon(0)],
  ['no word that other files keep', 'The `daemon` syncs.', { ...daemon(5), 'b.go': daemon(50)['a.go'] }, daemon(0)],
  [
    'no line that the change writes',
    'Be brief.',
    daemon(20),
    { ...daemon(5), 'AGENTS.md': guide('The `daemon` syncs.') },
  ],
  ['no marked line', 'The `daemon` syncs. <!-- handoff-gate-ignore -->', daemon(20), daemon(5)],
  [
    'a name that is still used',
    'Call `spy()`.',
    { 'a.py': 'def spy():\n    pass\n', 'b.py': 'spy()\n'.repeat(9) },
    { 'a.py': '\n' },
    '3 re-read: this change removes the declaration of spy from a.py',
  ],
  [
    'a replaced value',
    '`max_age_days` defaults to 180.',
    field(180),
    field(90),
    '3 re-read: this change sets max_age_days to "90" in a.py, where it was "180"',
  ],
  [
    "a flag's default",
    '`--batch-size` defaults to 100.',
    { 'a.py': '@option("--batch-size", default=100)\n' },
    { 'a.py': '@option("--batch-size", default=500)\n' },
    '3 re-read: this change sets --batch-size to "500" in a.py, where it was "100"',
  ],
  [
    'a constant',
    '`DEFAULT_TIMEOUT` is 30 seconds.',
    { 'a.py': 'DEFAULT_TIMEOUT = 30\n' },
    { 'a.py': 'DEFAULT_TIMEOUT = 60\n' },
    '3 re-read: this change sets DEFAULT_TIMEOUT to "60" in a.py, where it was "30"',
  ],
  [
    'a union',
    'It is `new`, `paid` or `sent`.',
    { 'a.ts': "type S = 'new' | 'paid' | 'sent';\n" },
    { 'a.ts': "type S = 'new' | 'paid' | 'sent' | 'lost';\n" },
    '3 re-read: this change adds lost to a.ts, and this list lacks it',
  ],
  ['no value of another key', '`min_age` defaults to 180.', field(180), field(90)],
  ['a list on one line', 'The crates are `server`, `store` and `utils`.', CRATES, crates('queue'), `3 ${LACKS}`],
  [
    'a drawn tree',
    fence('', 'crates/', '├── server/', '├── store/', '└── utils/'),
    CRATES,
    crates('queue'),
    `7 ${LACKS}`,
  ],
  ['no list that has the newcomer', 'The crates are server, store, utils and soon queue.', CRATES, crates('queue')],
  [
    'a count',
    'There are three Rust crates.',
    CRATES,
    crates('queue'),
    '3 re-read: this change makes that 4 in crates/',
  ],
  [
    'a list with a directory that goes',
    'The crates are server, store and utils.',
    CRATES,
    { 'crates/utils': null },
    '3 re-read: this change removes utils from crates/, and this list has it',
  ],
  [
    'no list that lacks the one that goes',
    'The crates are server, store and queue.',
    { ...CRATES, ...crates('queue') },
    { 'crates/utils': null },
  ],
  [
    'a list with a member that the code drops',
    'Modes: fast, safe, dry.',
    { ...modes('fast', 'safe', 'dry'), 'b.ts': 'run(dry);\n'.repeat(9) },
    modes('fast', 'safe'),
    '3 re-read: this change removes dry from a.ts, and this list has it',
  ],
  [
    'a union that loses a member',
    'It is new, paid or sent.',
    { 'a.ts': "type S = 'new' | 'paid' | 'sent';\n", 'b.ts': 'run(paid);\n'.repeat(9) },
    { 'a.ts': "type S = 'new' | 'sent';\n" },
    '3 re-read: this change removes paid from a.ts, and this list has it',
  ],
  [
    'a list in the code',
    'Modes: `fast`, `safe`, `dry`.',
    modes('fast', 'safe', 'dry'),
    modes('fast', 'safe', 'dry', 'audit'),
    '3 re-read: this change adds audit to a.ts, and this list lacks it',
  ],
]);

test('five lines at most, in all files together, and only on the change', async () => {
  const text = guide('- The `daemon` comes first.\n'.repeat(4));
  const repo = repository({ ...daemon(20), 'AGENTS.md': text, 'CLAUDE.md': `${text}Be brief.\n` }).stage(daemon(5));
  expect(referencesIn(await check(repo))).toHaveLength(5);
  repo.commit();
  expect(referencesIn(await check(repo, '--all'))).toEqual([]);
});
