import { expect, test } from '@jest/globals';
import { answersIn } from '../../../../src/formats/handoff/freeform/answers.js';
import { allSections } from '../../../../src/formats/handoff/read/outline.js';
import { freeformFormOf, readOutline } from '../../../../src/formats/handoff/read/read-outline.js';
import { dated, judge, markdownWith } from '../../../support/packets.js';

const answers = async (text: string, path = 'HANDOFF.md') =>
  answersIn(await readOutline(text, freeformFormOf(path, text)));
const next = async (text: string, path?: string) => (await answers(text, path)).nextAction?.text;
const STEP = 'Copy the index';

test.each([
  "What's Next",
  'Immediate Next Steps',
  'Start here next session',
  '🎯 Remaining work',
  'Not done yet',
  '5. Pendências priorizadas',
  'Próximos pasos',
  'Prochaines étapes',
  'NAECHSTE SCHRITTE',
  '下一步',
  '次にやること',
  '다음 단계',
  'Следующие шаги',
  'Prossimi passi',
  'First actions for the new lead',
  '✅ Next steps',
  'Qué hay que hacer ahora',
  'Cosa devi fare',
  'Pontos abertos',
  'Openstaande punten',
  'Recommended rollout order',
  'Kickoff prompt',
  '接續後的第一個動作',
  '担当者への依頼',
])('"%s" leads to the next action', async (title) => {
  expect(await next(`## Done\n\n- Built it\n\n## ${title}\n\n- ${STEP}\n- Test it\n`)).toBe(STEP);
});

test.each([
  'Next.js setup',
  'Files to read next session',
  'Known issues',
  'Definition of done',
  'Next steps (superseded)',
  'First step after cloning',
  'Next review',
  'Recommended reading order',
  'Qué hacer si falla',
  'Todos los servicios',
  'Advice for future agents',
])('"%s" does not', async (title) => {
  expect(await next(`## ${title}\n\n- ${STEP}\n`)).toBeUndefined();
});

test.each([
  '[x] Map it',
  '~~Map it~~',
  '✅ Map it',
  '**Map it** — DONE',
  'Map it (done)',
  'Done: map it',
  'Map it — ✅ 3 of 3',
  'Mapas — todos CERRADOS ayer',
  'Map it — cancelled',
  "Map it (won't do)",
])('"%s" is skipped', async (item) => {
  const steps = `## Next action\n\n1. ${item}\n2. ${STEP}\n`;
  const packets = [
    await judge(markdownWith(['next_action'], steps), 'a.md'),
    await judge(dated({ next_action: [item, STEP] })),
  ];
  expect([await next(steps), ...packets.map(({ answers }) => answers?.nextAction)]).toEqual([STEP, STEP, STEP]);
});

test.each([
  'Deploy PR 42 (merged)',
  '~~Email billing~~ Phone billing',
  'Complete: the date filter',
  'Phase 1: DONE, now start phase 2',
  'Read docs/plan.md and build its second part',
  'cd web && make index',
])('"%s" is a step', async (item) => {
  expect(await next(`## Next steps\n\n1. ${item}\n2. ${STEP}\n`)).toBe(item);
  expect((await judge(dated({ next_action: [item, STEP] }))).answers?.nextAction).toBe(item);
});

test.each([
  'Read this file',
  '**Read** `CLAUDE.md` and `docs/plan.md`',
  '`cd /srv/shop`',
  'Run `git pull`',
  'Start a fresh session',
])('"%s" is only preamble', async (item) => {
  expect(await next(`## Next steps\n\n1. ${item}\n2. ${STEP}\n`)).toBe(STEP);
});

test.each([
  ['objective', '## Colours\n\n- background: var(--cream-2)\n', undefined],
  ['objective', '## Non-goals\n\n- Search by name\n', undefined],
  ['objective', '---\ncontext: phase\n---\nIt works.\n', undefined],
  [
    'blocker',
    '**Blockers:** none.\n\n## Skipped (blocked on data)\n\n- Two islands\n\n## Known issues\n\n- Slow\n',
    'none.',
  ],
  ['blocker', '**Failing tests:** 306\n', undefined],
  ['blocker', '## Entry 1\n\n### Blockers\n\n- No key\n\n## Entry 2\n\n### Done\n\n- Got the key\n', undefined],
  ['nextAction', '## Acceptance criteria\n\n- [ ] It is fast\n', undefined],
] as const)('a wrong %s is worse than none: %j', async (answer, text, expected) => {
  expect((await answers(`${text.startsWith('---') ? '' : '# Handoff\n\n'}${text}`))[answer]).toBe(expected);
});

test.each([
  ['a step that starts like a mark', '## Next\n\n- Complete the index\n', 'Complete the index'],
  ['a title that holds it', '## ▶ NEXT SESSION: Staging\n\n- Copy the index\n', `Staging: ${STEP}`],
  ['no-break spaces', '##\u00a0Next\u00a0steps\n\n1.\u00a0Copy\u00a0the index\n', STEP],
  ['a label', '## Status\n\n**Tests:** green\n**Next step:** Copy the index\n', STEP],
  ['a label over a list', '- Built it\n- Next:\n  1. Copy the index\n  2. Test it\n', STEP],
  ['a label with a full stop', 'It works.\n\n**Exact next step.** Copy the index\n', STEP],
  ['a label in bold with its step', 'It works.\n\n**Next: Copy the index**\n', STEP],
  ['a label with a dash', '## Start here\n\nMain is green.\n\n**Next action — Copy the index**\n', STEP],
  ['a title with a dash', '# Next session — Copy the index\n\nRead on.\n\n## Disks\n\nTwo.\n\n## Keys\n\nOne.\n', STEP],
  ['facts about a step', '## Next\n\n**Owner:** Ana\n**Effort:** an hour\n\nCopy the index\n', STEP],
  ['a subheading that starts like a mark', '## Next\n\n### Complete the index\n\n### Test it\n', 'Complete the index'],
  ['a numbered table', '## To do\n\n| # | Task |\n|---|---|\n| 1 | Copy the index |\n', STEP],
  [
    'a log that has overtaken a plan',
    '## 2026-03-09\n\nMapped.\n\n## Do first (2026-03-01)\n\n- Map it\n\n## To do\n\n- Copy the index\n',
    STEP,
  ],
  [
    'a step with a priority in its title',
    '## Next\n\n### Copy the index [high priority]\n\n- Use rsync\n',
    `${STEP} [high priority]: Use rsync`,
  ],
  ['a list after background', '## Rules for the next session\n\n- Be brief\n\n## To do\n\n- Copy the index\n', STEP],
  ['the outer of two headings', '## Part 1\n\n### Next\n\n- Map it\n\n## Next\n\n- Copy the index\n', STEP],
  [
    'a log above a standing list',
    '## 2026-03-09\n\n**Next:** Copy the index\n\n## 2026-03-01\n\nBuilt.\n\n## Next steps\n\n- Map it\n',
    STEP,
  ],
  ['subheadings', '## Next\n\n### 1. Map it ✅\n\n### 2. Copy the index\n\n### 3. Test it\n', STEP],
  ['groups', '## To do\n\n### Priority 1\n\n- [x] Map it\n\n### Priority 2\n\n- [ ] Copy the index\n', STEP],
  ['a table', '## To do\n\n| Task | State |\n|---|---|\n| Map it | ✅ |\n| Copy | open |\n', 'Copy | open'],
  ['tags', '<context>\nSearch\n</context>\n\n<next_action>\nCopy the index\n</next_action>\n', STEP],
  ['a sentence', 'It works. The next step is to copy it. Ask Ana.\n', 'The next step is to copy it.'],
  ['code', '## Next\n\n- Run `ls **/a_b_c **x**` in **src**\n', 'Run `ls **/a_b_c **x**` in src'],
  ['a script', '## Next\n\n```sh\ncd web\nmake index\n```\n', 'cd web\nmake index'],
  [
    'a sentence about what remains',
    'It works. The remaining work is to copy it.\n',
    'The remaining work is to copy it.',
  ],
  ['a label after a sentence', 'The plan is done. Next: Copy the index\n', STEP],
  ['a heading with no marks', '## Next\n\nRemaining tasks\n\nCopy the index\n', `Remaining tasks: ${STEP}`],
  [
    'a checklist before later steps',
    '## Checklist for the next session\n\n- Copy the index\n\n## Next steps after launch\n\n- Tune it\n',
    STEP,
  ],
  [
    'headings that note one day',
    '## To do\n\n- Map it\n\n## Audit (2026-03-01)\n\nFine.\n\n## Costs (2026-03-01)\n\nLow.\n\n## Start here\n\n- Copy the index\n',
    STEP,
  ],
  ['a flat list with priorities', '## To do\n\n- Priority 1:\n- Copy the index\n', STEP],
  [
    'a sentence among risks',
    '## Risks and follow-ups\n\n- It is slow\n- The next step is to copy it\n',
    'The next step is to copy it',
  ],
  ['a sentence in Chinese', '## 风险与后续\n\n- 很慢\n- 下一步是复制索引\n', '下一步是复制索引'],
  ['lines right above a rule', '# Search\n\nOwner: Ana\nTests: green\nNext: Copy the index\n---\n', STEP],
  [
    'a log of entries between rules',
    '# Log\n\nOn 2026-03-01\nBy Ana\nNext: Map it\n---\n\nOn 2026-03-02\nBy Bo\nNext: Copy the index\n---\n',
    STEP,
  ],
  ['a YAML body', '---\ndate: 2026-03-01\n---\ndone:\n  - Map it\nnext:\n  - Copy the index\n', STEP],
])('the next action is found in %s', async (_, text, expected) => {
  expect([await next(text), await next(text.replaceAll('\n', '\r\n'))]).toEqual([expected, expected]);
});

test.each([
  ['handoff.txt', 'STATUS\n\nIt works.\n\nNEXT STEPS\n----------\n    1. Copy the index\n    2. Test it\n'],
  ['handoff.txt', 'It works.\n\nNext steps (suggested)\n1) Copy the index\n2) Test it\n'],
  ['handoff.txt', '1) Layout\n- web\n\n2) Próximos passos\n- Copy the index\n'],
  ['handoff.txt', 'NEXT STEPS\n\n1. Copy the index\n\n2. Finish remaining tests\n'],
  ['handoff.json', `{"todo": [{"id": 1, "name": "Map it", "status": "done"}, {"id": 2, "name": "${STEP}"}]}`],
  ['handoff.yaml', `sessions:\n- {date: 2026-03-01, next: Map it}\n- {date: 2026-03-02, next: ${STEP}}\n`],
  ['handoff.yaml', `goal: a: b\nnext_steps:\n  - ${STEP}\n`],
])('the next action is found in %s: %j', async (path, text) => {
  expect(await next(text, path)).toBe(STEP);
});

test.each([
  ['2026-03-01', '2026-03-02', '###'],
  ['March 9, 2026', 'March 10, 2026', '###'],
  ['Session 9', 'Session 10', '###'],
  ['Session 9', 'Session 10', '##'],
])('in a log, %s is older than %s', async (older, newer, level) => {
  const log = [`## ${older}\n\n${level} Next\n\n- Map it\n`, `## ${newer}\n\n${level} Next\n\n- ${STEP}\n`];
  expect([await next(log.join('\n')), await next(log.toReversed().join('\n'))]).toEqual([STEP, STEP]);
});

test.each([
  ['an introduction', '# Pick up here\n\nFor the team.\n\n## Disks\n\nTwo.\n\n## Keys\n\nOne.\n'],
  ['the path of a plan', '**Plan:** `docs/plan.md`\n'],
  ['what not to do', '## Habits\n\n- ❌ Guess at the cause\n'],
  ['the sentence before a label', 'Two jobs are planned. Source: the wiki\n'],
  ['the subject of an item', '- **A restart drops the remaining jobs**: they are not saved\n'],
])('%s is no next action', async (_, text) => {
  expect(await next(text)).toBeUndefined();
});

test('the objective, the blockers and the branch are found', async () => {
  const text =
    '**Branch:** `search`\n\n## Goal\n\nFilter by\ndate.\n\n## Blockers\n\n- No key\n- ~~No disk~~\n- No VPN\n';
  expect(await answers(text)).toEqual({ objective: 'Filter by date.', blocker: 'No key; No VPN', branch: 'search' });
});

test.each([
  ['## Goal\n\nFilter by date ✅\n', 'Filter by date ✅'],
  ['## Goal ✅\n\nFilter by date\n', 'Filter by date'],
  ['- **Goal:** Filter by date (done)\n', 'Filter by date (done)'],
  ['## Goals\n\n- [x] Sort by name\n- [ ] Filter by date\n', 'Filter by date'],
  ['## Goal\n\n~~Filter by date~~\n', undefined],
])('a goal that was reached is still the objective: %j', async (text, objective) => {
  expect((await answers(text)).objective).toBe(objective);
});

test('a line that is marked done hides no label below it', async () => {
  expect(await next(`**Next:** Build it ✅\n**Next step:** ${STEP}\n`)).toBe(STEP);
});

test('the outline loses no word, and each item knows its place', async () => {
  const text =
    '---\nowner: Ana\n---\nIntro\n\n# Title\n\n> Quoted\n\n- [ ] Outer\n  - Inner\n\n| Head |\n|---|\n| Cell |\n';
  const sections = allSections((await readOutline(text, 'markdown')).sections());
  const kept = sections.flatMap(({ title, items }) => [title, ...items.map((item) => item.text)]);
  expect(kept.join(' ').match(/\w+/g)).toEqual(text.match(/\w+/g));
  const box = sections.flatMap(({ items }) => items).find(({ state }) => state === 'open');
  expect(text.slice(box?.start, box?.end).trim()).toBe('- [ ] Outer\n  - Inner');
});

test('under any key, the first item with an open status is the next action', async () => {
  const services = 'services:\n- { name: api, status: running }\n';
  const items = `items:\n- { title: Build the index, status: done }\n- { title: ${STEP}, status: open }\n`;
  expect(await next(services + items, 'HANDOFF.yaml')).toBe(STEP);
});
