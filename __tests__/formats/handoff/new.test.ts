import { expect, test } from '@jest/globals';
import { freeformFormOf, readOutline } from '../../../src/formats/handoff/read/read-outline.js';
import { composePacket } from '../../../src/formats/handoff/write/compose.js';
import { convertHandoff } from '../../../src/formats/handoff/write/convert.js';
import { judge } from '../../support/packets.js';
import { folder, repository } from '../../support/scratch.js';

async function converted(name: string, source: string | object) {
  const text = typeof source === 'string' ? source : JSON.stringify(source);
  const { draft, extras } = convertHandoff(await readOutline(text, freeformFormOf(name, text)), text);
  return JSON.parse(await composePacket(draft, 'json', extras)) as Record<string, unknown>;
}

test("--from keeps the source's text, time and other keys, and lists what is left", async () => {
  const source = {
    goal: 'Port the CSV writer',
    done: [{ id: 1, name: 'Mapped fields', status: 'done', commit: 'a1b2c3d' }],
    blockers: [],
    agent: { name: 'a', turns: 3 },
    ts: '2026-01-05T08:00:00+01:00',
    resume_token: 'already-used',
  };
  const dir = folder({ 'old.json': source });
  const { stdout } = await dir.gate('new', '--from=old.json', '--risk=none');
  expect(JSON.parse(dir.read('handoff.json'))).toEqual({
    objective: 'Port the CSV writer',
    completed: ['Mapped fields (id: 1, commit: a1b2c3d)'],
    unresolved: ['none'],
    assumptions: ['TODO'],
    next_action: 'TODO',
    risks: ['none'],
    updated_at: source.ts,
    resume_token: expect.stringMatching(/^handoff-\d{8}-\w{12}$/),
    agent: source.agent,
  });
  expect(stdout).toContain('Replace TODO in: assumptions, next_action.');
  expect(stdout).toContain('Kept as extra fields: "agent".');
});

test('--from invents no time, and keeps a script and a section that has no field', async () => {
  const notes =
    '# Notes\n\n## Goal\n\nPort the\nwriter\n\n## Next steps\n\nRun:\n\n```sh\ncd app\n  make \\\n all\n```\n\n## Lunch\n\n- Soup\n';
  expect(await converted('HANDOFF.md', notes)).toMatchObject({
    objective: 'Port the writer',
    next_action: 'Run:\n```sh\ncd app\n  make \\\n all\n```',
    updated_at: 'TODO',
    Lunch: ['Soup'],
  });
});

test('--from never calls open work done, nor done work the next action', async () => {
  const notes = [
    '**Date:** March 9, 2026 18:00 (UTC+8), day 4',
    "## What's done",
    '- [x] Parser\n- [ ] Quoting\n- Writer\n  - [x] Header\n  - [ ] Footer',
    '## Next steps',
    '- [x] Schema\n- [ ] Ask billing',
    '## Risks & gotchas',
    '- Size',
  ];
  expect(await converted('notes.md', notes.join('\n\n'))).toMatchObject({
    completed: ['Parser', 'Writer – Header', 'Schema'],
    unresolved: ['Quoting', 'Writer – Footer'],
    next_action: 'Ask billing',
    risks: ['Size'],
    updated_at: 'March 9, 2026 18:00 (UTC+8)',
  });
  expect(await converted('old.json', { completed: [{ task: 'Parser', done: false }] })).toMatchObject({
    completed: ['TODO'],
    unresolved: ['Parser'],
  });
});

test.each([
  [
    'old.yaml',
    '# Ask Ana first\ngoal: "Fix #7"\nnotes: |\n  # kept\nnext: Merge PR #12\nresume_token: used-0001 # old\n',
    ['# Ask Ana first', 'next: Merge PR #12', '# old'],
  ],
  ['old.json', '{\n// Ask Ana first\n"goal": "See http://a/#b"\n/* or\nBo */\n}', ['// Ask Ana first', '/* or\nBo */']],
  ['old.md', '---\nowner: Ana\n# Until May\n---\n# Notes\n', ['# Until May']],
])('--from keeps the comments of %s', async (name, source, comments) => {
  expect(await converted(name, source)).toMatchObject({ comments });
});

test("--from keeps every key of an item, and the words of headings, table heads and a date's remark", async () => {
  const blockers = [{ id: 'T-4', why: 'Billing', task: 'Quote commas', status: 'blocked', hours: 2 }];
  expect(await converted('old.json', { blockers, date: '2026-03-09, before lunch' })).toMatchObject({
    unresolved: ['Quote commas (id: T-4, why: Billing, status: blocked, hours: 2)'],
    date: '2026-03-09, before lunch',
  });
  const notes = '# CSV export\n\n## Risks (on staging)\n\n| What | Odds |\n|---|---|\n| Size | Low |\n\n## Ask Ana\n';
  expect(await converted('old.md', notes)).toMatchObject({
    risks: ['Size | Low'],
    headings: ['CSV export', 'Risks (on staging)', 'What | Odds', 'Ask Ana'],
  });
});

test('--from keeps numbers as they are written, and refuses a key that is given twice', async () => {
  expect(await converted('old.yaml', 'python: 3.10\nbase: { commit: 1234e56, tries: 3 }\nids: [0123]\n')).toMatchObject(
    {
      python: '3.10',
      base: { commit: '1234e56', tries: 3 },
      ids: ['0123'],
    },
  );
  expect(await converted('old.json', '{ "channel": 1234567890123456789 }')).toMatchObject({
    channel: '1234567890123456789',
  });
  const twice = folder({ 'old.json': '{ "plan": {\n"notes": "One", "notes": "Two" } }' });
  expect(await twice.gate('new', '--from=old.json')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/old\.json:2.*"notes" is given twice/),
  });
});

test('--from drops a token, and keeps the words around it', async () => {
  const notes =
    '## Goal\n\nPort it\n\n## Resume token\n\n`used-0001`\n\nGive it to Ana.\n\n### Rollback\n\nRevert the index.\n';
  const packet = JSON.stringify(await converted('old.md', notes));
  expect(packet.match(/used-0001|Give it to Ana|Rollback: Revert the index/g)).toEqual([
    'Give it to Ana',
    'Rollback: Revert the index',
  ]);
  expect(await converted('old.json', { token: 'The budget is 40k' })).toMatchObject({ token: ['The budget is 40k'] });
});

test("--from leaves a table's unfinished rows open", async () => {
  const open = ['Index | not started', 'Docs | **TODO**', 'API | ❌', 'Form | [ ]'];
  const notes = ['## Progress\n', 'Item | Status', '--- | ---', 'Open graph tags | done', ...open].join('\n');
  expect(await converted('old.md', notes)).toMatchObject({ completed: ['Open graph tags | done'], unresolved: open });
});

test('--from reads a YAML body after front matter', async () => {
  expect(await converted('old.yaml', '---\nsession: csv\n---\ngoal: Add CSV export\n')).toMatchObject({
    objective: 'Add CSV export',
    session: 'csv',
  });
});

test('a packet records its branch unless that is the default, and a directory gets one for each branch', async () => {
  const repo = repository({});
  await repo.gate('new', '.handoff/');
  repo.git('switch', '--quiet', '--create', 'feature/search');
  await repo.gate('new', '.handoff');
  await repo.gate('new', 'HANDOFF.md');
  expect(JSON.parse(repo.read('.handoff/main.handoff.json'))).not.toHaveProperty('branch');
  expect(JSON.parse(repo.read('.handoff/feature-search.handoff.json'))).toHaveProperty('branch', 'feature/search');
  expect(repo.read('HANDOFF.md')).toContain('## Branch\n\nfeature/search\n');
  expect(await folder().gate('new', 'notes/')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('give a file name'),
  });
});

test.each(['json', 'markdown'] as const)('--from keeps a fence with its step and its language, in %s', async (form) => {
  const notes =
    '## Next steps\n\n1. Build the index\n\n```sh\nmake index\n```\n\n2. Copy it\n   ```py\n   copy()\n   ```\n\n<!-- Ask Ana -->\n';
  const { draft, extras } = convertHandoff(await readOutline(notes, 'markdown'), notes);
  const text = await composePacket(draft, form, extras);
  expect(text).toMatch(/```sh[^]*```py[^]*Ask Ana/);
  expect(text).not.toContain('````');
  expect((await judge(text, form === 'json' ? 'a.json' : 'a.handoff.md')).answers?.nextAction).toMatch(
    /^Build the index\n[^]*make index(?:\n```)?$/,
  );
});
