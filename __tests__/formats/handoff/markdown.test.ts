import { expect, test } from '@jest/globals';
import { rulesOf } from '../../support/assertions.js';
import { dated, FORMS, judge, markdownWith } from '../../support/packets.js';

const read = (field: string, text: string) => judge(markdownWith([field], text), 'a.md');
const GOAL = 'Port the CSV writer';

test.each([
  '1. **Objective:** GOAL',
  '**1. Objective**: GOAL',
  '🎯 **Objective** - GOAL',
  '> **Objective —** GOAL',
  '*Objective:* GOAL',
  '***Objective:*** GOAL',
  '**Objective: GOAL**',
  '__Objective__\n\nGOAL',
  '<b>Objective:</b> GOAL',
  '`objective`: GOAL',
  'Objective: GOAL',
  '## :dart: Objective {#goal}\nGOAL',
  '## <a id="goal"></a> [Objective](#goal)\n\nGOAL',
  '### ℹ️ Objective (this week)\n\n> [!NOTE]\n> GOAL',
  '## Objective — GOAL',
  '## IV. Objective\nGOAL',
  '## Step 1: Objective\nGOAL',
  '(a) **Objective:** GOAL',
  '**A. Objective:** GOAL',
  '**Objective** → GOAL',
  '**Objective.** GOAL',
  '## <u>Objective</u>\nGOAL',
  '<h2>Objective</h2>\n<p>GOAL</p>',
  '</details>\n## Objective\n\nGOAL',
  '| Field | Value |\n|---|---|\n| **Objective** | GOAL |',
])('the objective in %j', async (text) => {
  expect(await read('objective', text.replace('GOAL', GOAL))).toMatchObject({
    findings: [],
    answers: { objective: GOAL },
  });
});

test('a whole packet may be a table, a numbered list, or lines with no gap', async () => {
  const fields = Object.entries(dated()).map(([name, value]) => [name, String(value)] as const);
  const layouts = [
    fields.map(([name, value], index) => `| ${name} | ${value} |${index === 0 ? '\n|---|---|' : ''}`),
    fields.map(([name, value], index) => `${index + 1}. **${name}:** ${value}`),
    fields.map(([name, value]) => `**${name}:**\n- ${value}`),
    fields.map(([name, value]) => `- ${name}: ${value}`),
  ];
  const { answers } = await judge(dated());
  for (const lines of layouts) expect(await judge(lines.join('\n'), 'a.md')).toMatchObject({ findings: [], answers });
});

test.each([
  ['- **Unresolved:**\n  - Logo\n  - **Sandbox:** no account', 'Logo; **Sandbox:** no account'],
  ['- **Unresolved:**\n  - Logo\n  - **Risks:** not reviewed', 'Logo; **Risks:** not reviewed'],
  ['1. **Unresolved:**\n- Logo\n- **Sandbox:** no account', 'Logo; **Sandbox:** no account'],
  ['**Unresolved:**\n\n**Backend**\n- Sandbox', '**Backend**; Sandbox'],
  ['## Unresolved\n\n**Completed** orders are lost', '**Completed** orders are lost'],
  ['## Unresolved\n\n</details>\n```sh\nmake\n\n# Risks\n```', 'make\n\n# Risks'],
  ['**Unresolved:** Logo\n**Author:** Ann', 'Logo'],
  ['## Unresolved\n\n| Issue | Owner |\n|---|---|\n| Logo | Ann |\n| Sandbox | |', 'Logo – Ann; Sandbox'],
  ['## Unresolved\n\n[Sandbox]: missing\n\n[docs]: https://example.com', '[Sandbox]: missing'],
  ['## Unresolved\n\nThe <div> in a\\_b.ts\n\n<pre>\n## Risks\n</pre>', 'The <div> in a_b.ts; ## Risks'],
])('the blockers in %j', async (text, blocker) => {
  expect(await read('unresolved', text)).toMatchObject({ findings: [], answers: { blocker } });
});

test.each([
  '| Issue |\n|---|',
  '| Issue | Owner |\n|---|---|\n| - | |',
  '> [!WARNING]',
  '- [ ]\n-',
  '<!-- later -->\n<br>',
  '```\n```',
  '---',
])('markup alone is empty: %j', async (text) => {
  expect(rulesOf(await read('unresolved', `## Unresolved\n\n${text}`))).toEqual(['handoff/empty-field']);
});

test.each([
  ['In order:\n\n1. ~~Map fields~~ (done)\n2. Ask billing', 'Ask billing'],
  ['- ✅ Map fields\n- Add quoting — done\n- Ask billing', 'Ask billing'],
  [
    '- <del>Map fields</del>\n- [✓] Add quoting\n- Add dates (done 9 March)\n- Sort: DONE\n- Ask billing',
    'Ask billing',
  ],
  ['- Deploy PR 42 (merged)\n- Ask billing', 'Deploy PR 42 (merged)'],
  ['- [ ] Billing\n  - [x] Map fields\n  - [ ] Ask Ann', 'Billing Ask Ann'],
  ['### Phase 1\n- [x] Map fields\n### Phase 2\n- [x] Add quoting\n- [ ] Ask billing', 'Ask billing'],
  ['| Step | Status |\n|---|---|\n| Map fields | Done |\n| Ask billing | |', 'Ask billing'],
  ['~~Email billing~~ Phone billing', '~~Email billing~~ Phone billing'],
  ['1. Run:\n\n```sh\nfor f in \\*; do\n  rm $f\n\ndone\n```', 'Run:\nfor f in \\*; do\n  rm $f\n\ndone'],
])('the next action in %j', async (text, nextAction) => {
  expect(await read('next_action', `## Next action\n\n${text}`)).toMatchObject({
    findings: [],
    answers: { nextAction },
  });
});

test.each([[{ task: 'Map fields', done: true }], [{ task: 'Map fields', status: 'Completed' }], ['[x] Map fields']])(
  'in JSON too, %j is skipped, and is no next action alone',
  async (step) => {
    expect((await judge(dated({ next_action: [step, 'Ask billing'] }))).answers?.nextAction).toBe('Ask billing');
    expect((await judge(dated({ next_action: [step] }))).findings).toMatchObject([
      { message: 'next_action has only steps that are done' },
    ]);
  },
);

test.each([
  '2026-03-08 13:00 (UTC+8)',
  '`2026-03-08 13:00` (UTC+8)',
  '**2026-03-08 13:00** GMT+8 by Ann',
  '2026-03-08 2:00 PM (JST)',
  '2026-03-08 13:00 — UTC+8',
  '2026-03-08 14:00 | JST',
  '2026-03-08 13:00 local time (UTC+8)',
  '2026-03-08 10:30 UTC+5.5',
  '2026年 3月8日 日曜日 14:00:00 JST',
])('the zone in %s is not dropped', async (time) => {
  const { findings } = await read('updated_at', `**Updated at:** ${time}`);
  expect(findings).toMatchObject([{ message: 'updated_at is 55 h old; the limit is 48 h' }]);
});

const yamlWith = (unresolved: string) =>
  judge(`${FORMS['block.yaml']?.(dated({ unresolved: undefined })) ?? ''}unresolved:${unresolved}\n`, 'a.yaml');

test.each([
  ['\n  - #42 blocks it\n  - Logo', 'an item of unresolved is lost; in YAML, # starts'],
  ['\n  - issue: Wait for PR #42', 'is read as only "Wait for PR"'],
  [' #42 blocks it', 'is present but empty; in YAML, # starts'],
  ['\n  - #42 blocks it', 'is present but empty; in YAML, # starts'],
])('what YAML takes for a comment in %j is one finding', async (text, message) => {
  expect((await yamlWith(text)).findings).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test('a number is shown as it was written', async () => {
  const json = JSON.stringify(dated({ unresolved: [1.5] })).replace('1.5', '1.10');
  expect([(await yamlWith(' [1.10, 0o17]')).answers?.blocker, (await judge(json)).answers?.blocker]).toEqual([
    '1.10; 0o17',
    '1.10',
  ]);
});

test.each([
  'In order:\n- [x] Map fields\n- [ ] Ask billing\n- [ ] Deploy',
  '[x] Map fields\n[x] Sort\n[ ] Ask billing',
])('a checklist in one string gives its first open step: %j', async (next_action) => {
  expect((await judge(dated({ next_action }))).answers?.nextAction).toBe('Ask billing');
});

test.each(['| TODO | TODO |', '| 1 | TBD |', '| <fill in> | high |'])('a table of %s is a placeholder', async (row) => {
  const table = (cells: string) => read('unresolved', `## Unresolved\n\n| Issue | Owner |\n|---|---|\n${cells}`);
  expect([rulesOf(await table(row)), rulesOf(await table('| Logo | TBD |'))]).toEqual([['handoff/placeholder'], []]);
});

test.each([
  ['Go with the option that was discussed', ['handoff/vague']],
  ['Implement the second approach we agreed on', ['handoff/vague']],
  ['Use option B, as discussed', ['handoff/vague']],
  ['Use the Redis option that was discussed', []],
])('the next action %j gives %j', async (next_action, rules) => {
  expect(rulesOf(await judge(dated({ next_action })))).toEqual(rules);
});
