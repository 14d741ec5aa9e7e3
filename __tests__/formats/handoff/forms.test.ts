import fc from 'fast-check';
import { expect, test } from '@jest/globals';
import { readPacket } from '../../../src/formats/handoff/packet/read-packet.js';
import { contentHash } from '../../../src/formats/handoff/receipts/receipt.js';
import { composePacket } from '../../../src/formats/handoff/write/compose.js';
import { stampText } from '../../../src/formats/handoff/write/stamp.js';
import { type HandoffOptions, validateHandoff } from '../../../src/library.js';
import { decode, encodeLike } from '../../../src/parse/decode.js';
import { rulesOf } from '../../support/assertions.js';
import { dated, ENCODINGS, FORMS, judge, markdownWith } from '../../support/packets.js';

const sentence = fc.constantFrom(
  'Copy the index to staging',
  'Rounding: differs in v2',
  '索引をコピーする',
  'Fix #12 in `a_b.ts`',
  'TBD',
  'Keep going',
  'none',
);
const list = fc.array(sentence, { minLength: 1, maxLength: 3 });
const packets = fc.record({
  objective: sentence,
  completed: list,
  unresolved: list,
  assumptions: list,
  next_action: fc.oneof(sentence, list),
  risks: list,
  updated_at: fc.constantFrom(
    '2026-03-10T10:00:00Z',
    '2026-03-01T10:00:00+09:00',
    '2026-03-10',
    '2026-02-30',
    1_773_136_800,
  ),
  resume_token: fc.constantFrom('order_search_01', '00123456', '1234e567', 'short'),
});
const forms = fc.constantFrom(...Object.entries(FORMS));
const encodings = fc.constantFrom(...Object.values(ENCODINGS));

async function parsed(name: string, text: string) {
  const reading = await readPacket(name, { text });
  if ('problem' in reading) throw new Error(reading.problem.message);
  return reading.packet;
}

test('a packet has the same findings, answers and hash in every form', async () => {
  await fc.assert(
    fc.asyncProperty(packets, forms, encodings, async (fields, [name, write], encode) => {
      const bytes = encode(write(fields));
      const [plain, other] = [await judge(fields), await judge(bytes, name)];
      expect([rulesOf(other).sort(), other.answers]).toEqual([rulesOf(plain).sort(), plain.answers]);
      expect(contentHash(await parsed(name, decode(bytes)))).toBe(
        contentHash(await parsed('a.json', JSON.stringify(fields))),
      );
    }),
    { numRuns: 300 },
  );
});

test('a finding is on the line of its item in every form', async () => {
  await fc.assert(
    fc.asyncProperty(forms, encodings, async ([name, write], encode) => {
      const text = write(dated({ risks: ['Slow queries', 'TBD'] }));
      const { findings } = await judge(encode(text), name);
      expect(findings.map(({ line }) => text.split('\n')[line - 1])).toEqual([expect.stringContaining('TBD')]);
    }),
  );
});

test('stamping changes only the time', async () => {
  await fc.assert(
    fc.asyncProperty(forms, encodings, async ([name, write], encode) => {
      const original = encode(write(dated()));
      const later = { updated_at: '2027-01-02T03:04:05Z' };
      const stamped =
        encodeLike(original, (await stampText(name, await parsed(name, decode(original)), later)) ?? '') ?? '';
      expect(Buffer.from(stamped).equals(encode(write(dated(later))))).toBe(true);
    }),
    { numRuns: 200 },
  );
});

test('stamping fills in a time and a token that are missing or empty', async () => {
  const { updated_at, resume_token, ...rest } = dated();
  await fc.assert(
    fc.asyncProperty(
      forms,
      fc.constantFrom(rest, { ...rest, updated_at: '', resume_token: '' }),
      async ([name, write], fields) => {
        const stamped = await stampText(name, await parsed(name, write(fields)), {
          updated_at: String(updated_at),
          resume_token: String(resume_token),
        });
        expect(rulesOf(await judge(stamped ?? '', name))).toEqual([]);
      },
    ),
  );
});

test('no input makes the checker throw', async () => {
  const damaged = fc.tuple(
    forms,
    fc.nat(400),
    fc.nat(20),
    fc.string({ unit: fc.constantFrom(...Array.from('{}[]:,"\'#*-&!|>\n\r\t \\`é\0')) }),
  );
  await fc.assert(
    fc.asyncProperty(damaged, async ([[name, write], at, length, noise]) => {
      const text = write(dated());
      const { checks } = await judge(text.slice(0, at) + noise + text.slice(at + length), name);
      expect(checks).toHaveLength(5);
    }),
    { numRuns: 800 },
  );
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), async (value) => {
      expect((await judge(dated({ completed: value, updated_at: value, resume_token: value }))).checks).toHaveLength(5);
    }),
  );
});

test('what new writes reads back as it was given, in each form', async () => {
  const awkward = [
    '# Heading',
    '**Risks:** low',
    '- dash',
    '1. first',
    '```sh',
    '<!-- hidden',
    'a\\_b',
    'key: value',
    '---',
    '[x] done',
    'Run `grep "\\.csv$" <!-- all -->` on <b>logs',
    'for f in *; do\n  rm \\$f\n\n```\ndone',
    'Run these:\nmake clean\nmake all',
  ];
  for (const [form, name] of [
    ['json', 'a.json'],
    ['yaml', 'a.yaml'],
    ['markdown', 'a.md'],
  ] as const) {
    for (const text of awkward) {
      const { fields } = await parsed(name, await composePacket({ objective: [text], completed: awkward }, form));
      expect([fields.objective, fields.completed].map((field) => field?.items.map((item) => item.text))).toEqual([
        [text],
        awkward,
      ]);
    }
  }
});

test('Markdown as agents write it', async () => {
  const report = await judge(
    [
      '# Objective: Move the order search',
      '> **Updated at:** `2026-03-10T10:00:00Z`  ',
      '> **Resume token**: order\\_search\\_01',
      '## 1. Completed ✅',
      '### Backend',
      '- [x] Built the index',
      '## Unresolved',
      '<!-- TODO -->',
      '- Staging has no index',
      '  - ask the platform team',
      '## Assumptions',
      'None.',
      '## Next action',
      'Run this:',
      '```sh',
      '# Risks',
      './reindex.sh',
      '```',
      '## Risks',
      '- **Completed:** orders may be missed',
    ].join('\n'),
    'HANDOFF.md',
  );
  expect(report.findings).toEqual([]);
  expect(report.answers).toEqual({
    objective: 'Move the order search',
    blocker: 'Staging has no index ask the platform team',
    nextAction: 'Run this:\n# Risks\n./reindex.sh',
  });
});

test.each([
  ['a.json', '{\n"objective": "a",\n"risks": [\n', 'not valid JSON'],
  ['a.json', '{\n\n“objective”: 1}', 'straight double quotes'],
  ['a.json', '{\n\n<<<<<<< HEAD\n', 'merge conflict'],
  ['a.yaml', 'objective: a\nrisks: b\nnext_action: Note: ask first\n', 'needs quotes'],
  ['a.json', '\n\n```json\n{}\n```\n', 'code fence'],
  ['a.yaml', '\n\n```yaml\nobjective: a\nrisks: b\n```\n', 'code fence'],
  ['a.md', '\n\n~~~markdown\n## Objective\na\n~~~\n', 'code fence'],
  ['a.json', '{\n\n\u00a0 "objective": "a"}', 'no-break space'],
  ['a.yaml', 'objective: a\n\nrisks:\u00a0b\nnext_action: c\n', 'no-break space'],
  ['a.yaml', 'objective: a\u00a0b\n\nrisks: c: d\n', 'needs quotes'],
  ['a.yaml', 'objective: a\n\n---\nobjective: b\n', 'second YAML document'],
])('a broken %s is CRITICAL with its cause: %j', async (name, text, cause) => {
  const [finding] = (await judge(text, name)).findings;
  expect([finding?.severity, finding?.message]).toEqual(['critical', expect.stringContaining(cause)]);
  expect(finding?.line).toBeGreaterThanOrEqual(3);
});

test.each([
  '**Updated at:** TIME | **Resume token:** TOKEN',
  '- Updated at: TIME\n- resume_token: `TOKEN`',
  '| Field | Value |\n| --- | --- |\n| Updated at | TIME |\n| **Resume token** | TOKEN |',
  'Updated at: noon, said Ada\n\n**Updated at:** TIME\n\nResume token: TOKEN',
  '**Updated at:** _TIME_ by Claude<br>\n**Resume token:** TOKEN (new)',
  '## Updated at\n\nTIME (after the deploy)\n\n## Resume token\n\nUse this to resume:\n\n```\nTOKEN\n```',
])('the words around a time and a token are not part of them, and stamping keeps them: %j', async (layout) => {
  const write = (time: string, token: string) =>
    markdownWith(['updated_at', 'resume_token'], layout.replace('TIME', time).replace('TOKEN', token));
  const text = write('2026-03-10T10:00:00Z', 'first-token');
  expect(rulesOf(await judge(text, 'a.md'))).toEqual([]);
  const stamps = { updated_at: '2027-01-01T00:00:00Z', resume_token: 'second-token' };
  expect(await stampText('a.md', await parsed('a.md', text), stamps)).toBe(
    write(stamps.updated_at, stamps.resume_token),
  );
});

test.each([
  ['### Ask billing\nSee ticket 12.\n### Then deploy', 'Ask billing – See ticket 12.'],
  ['- [x] Write the parser\n- [ ] Ask billing', 'Ask billing'],
  ['Do these next.\n\n1. Ask billing\n2. Deploy', 'Do these next. Ask billing'],
  ['<details>\n<summary>Steps</summary>\n\n- Ask billing\n\n</details>', 'Ask billing'],
  ['Ask billing.\n**Risks:** a slow reply', 'Ask billing. **Risks:** a slow reply'],
])('the next action in %j', async (section, nextAction) => {
  expect(await judge(markdownWith(['next_action'], `## Next action\n\n${section}`), 'a.md')).toMatchObject({
    findings: [],
    answers: { nextAction },
  });
});

test.each([
  ['objective: {{objective}}', 'holds the placeholder'],
  ['objective: Fix #12 in the parser', '# starts a comment'],
  ['objective: Merge PR #42 once billing agrees', 'is read as only "Merge PR"'],
  ['objective: `csv.ts` gets quoting', 'needs quotes'],
  ['objective: { text: TBD, owner: ada }', 'holds the placeholder "TBD"'],
])('YAML that does not say what it seems to is explained: %s', async (line, message) => {
  const { findings } = await judge(FORMS['block.yaml']?.(dated()).replace(/^objective.*/, line) ?? '', 'a.yaml');
  expect(findings).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test.each(['objective: Port the writer # agreed', 'objective: "Port the writer" #agreed'])(
  'a YAML comment that is meant as one passes: %s',
  async (line) => {
    expect(rulesOf(await judge(FORMS['block.yaml']?.(dated()).replace(/^objective.*/, line) ?? '', 'a.yaml'))).toEqual(
      [],
    );
  },
);

test("a longer heading is named as the missing field's stand-in, and a table's head is no field", async () => {
  const text = markdownWith(
    ['unresolved', 'updated_at'],
    '## Unresolved questions\n\nBilling\n\n# Log\n\n| Updated at | Who |\n| --- | --- |',
  );
  expect((await judge(text, 'a.md')).findings.map(({ message }) => message).sort()).toEqual([
    'unresolved is missing; "Unresolved questions" looks like another name for it',
    'updated_at is missing',
  ]);
});

test.each([{ now: '2026-03-10' }, { maxAgeHours: 0 }, { consumedTokens: 'one-token' }])(
  'the library refuses the option %j by name',
  async (options) => {
    await expect(validateHandoff(dated(), options as HandoffOptions)).rejects.toThrow(Object.keys(options)[0]);
  },
);

test('a value in front matter is cut short by # too, and a closed heading is not', async () => {
  const inFrontMatter = markdownWith(['next_action'], '---\nnext_action: Merge PR #42 once billing agrees\n---');
  expect(rulesOf(await judge(inFrontMatter, 'a.md'))).toEqual(['handoff/cut-short']);
  expect(rulesOf(await judge(markdownWith(['next_action'], '## Next action\n\n### Ask billing ###'), 'a.md'))).toEqual(
    [],
  );
});
