import fc from 'fast-check';
import { expect, test } from '@jest/globals';
import { readPacket } from '../../../src/formats/handoff/packet/read-packet.js';
import { stampText } from '../../../src/formats/handoff/write/stamp.js';
import { dated, FORMS, markdownWith } from '../../support/packets.js';
import { folder } from '../../support/scratch.js';

const STAMPS = { updated_at: '2027-01-02T03:04:05Z', resume_token: 'second-token' };

async function stamped(name: string, text: string) {
  const reading = await readPacket(name, { text });
  return 'packet' in reading ? stampText(name, reading.packet, STAMPS) : undefined;
}

const rest = dated({ updated_at: undefined, resume_token: undefined });
const inMarkdown = (text: string) => markdownWith(['updated_at', 'resume_token'], text);
const inYaml = (text: string) => `${text}\n${FORMS['block.yaml']?.(rest) ?? ''}`;

const one = (...choices: string[]) => fc.constantFrom(...choices);
const times = one(
  '2026-03-10T10:00:00Z',
  '2026-03-10 18:00 (UTC+8)',
  'March 10, 2026 10:00 AM',
  '03/04/2026',
  '1773136800',
);
const beside = one(
  '',
  '; Author: Ann',
  ', by Ann',
  ' (keep this)',
  ' (DRAFT for Ann)',
  ' | Ticket 12',
  '. Ask Ann first.',
  ' and no later',
  ' <!-- auto -->',
  ' # auto',
  ': ask Ann',
  '（下書き）',
);
const below = one(
  '',
  '\nDo not deploy before 2026-04-01.',
  '\n\nImportant',
  '\n\n- Ask `billing-team` first',
  '\n  Second line',
);
const markdownLabel = one(
  '**NAME:** ',
  'NAME: ',
  '- **NAME** — ',
  '> NAME: ',
  '## NAME\n\n',
  '## NAME\n\nGive this to Ann.\n\n',
  '**NAME:**\n',
  '### NAME: ',
);
const yamlLabel = one(
  'NAME: ',
  'NAME:\n  ',
  'NAME: | # note\n  ',
  'NAME: &anchor ',
  'NAME:\n  - ',
  'NAME:\n  by: Ann\n  at: ',
);

/** Gives the field's text for a value. */
const fields = (label: fc.Arbitrary<string>, wrapped: fc.Arbitrary<string>) =>
  fc
    .tuple(label, wrapped, fc.oneof(one(''), beside), fc.oneof(one(''), below))
    .map((parts) => (name: string, value: string) => parts.join('').replace('NAME', name).replace('VALUE', value));

test.each([
  ['a.md', fields(markdownLabel, one('VALUE', '`VALUE`', '**VALUE**', '"VALUE"')), inMarkdown],
  ['a.yaml', fc.oneof(fields(yamlLabel, one('VALUE')), fields(one('NAME: '), one('"VALUE"'))), inYaml],
])('in any %s that stamp accepts, only the time and the token change', async (name, field, around) => {
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(field, field, times, one('\n', '\r\n'), async (time, token, old, eol) => {
      const write = (when: string, which: string) =>
        around(`${time('updated_at', when)}\n\n${token('resume_token', which)}`).replaceAll('\n', eol);
      const before = write(old, 'first-token');
      const after = await stamped(name, before);
      if (after === undefined) return;
      accepted += 1;
      // Where a label has no value that stamp can find, it adds one and removes nothing.
      const restored = [old, ''].flatMap((when) =>
        ['first-token', ''].map((which) => after.replace(STAMPS.updated_at, when).replace(STAMPS.resume_token, which)),
      );
      expect(restored.map((text) => text.replace(/ +/g, ''))).toContain(before.replace(/ +/g, ''));
    }),
    { numRuns: 500, seed: 13 },
  );
  expect(accepted).toBeGreaterThan(30);
});

test.each([
  ['**Updated at:**\n\nDo not deploy on Friday.', '**Updated at:** TIME\n\nDo not deploy on Friday.'],
  ['_Updated at: 2026-03-10_', '_Updated at: TIME_'],
  ['Updated at: `2026-03-10 18:00` (UTC+8), by Ann', 'Updated at: `TIME`, by Ann'],
  ['Updated at: 2026-03-10T10:00:00Z (UTC, by Ann)', 'Updated at: TIME (UTC, by Ann)'],
  ['Updated at: `2026-03-10 18:00` (UTC+8, after lunch)', 'Updated at: `TIME` (UTC+8, after lunch)'],
  ['Updated at: 2026-03-10 10:00 UTC, NOT final', 'Updated at: TIME, NOT final'],
  ['Updated at: 2026-03-10 15:30 IST', 'Updated at: TIME'],
  ['## Updated at\n\n<fill in>', '## Updated at\n\nTIME'],
])('%j becomes %j', async (before, after) => {
  const write = (time: string, token: string) => inMarkdown(`${time}\n\n## Resume token\n\n${token}`);
  expect(await stamped('a.md', write(before, 'TODO'))).toBe(
    write(after.replace('TIME', STAMPS.updated_at), STAMPS.resume_token),
  );
});

test.each([
  ['a.md', inMarkdown('## Updated at\n\nSome time after the Friday deploy.')],
  ['a.json', JSON.stringify(dated({ updated_at: '2026-03-10 by Ann, after the deploy' }))],
  ['a.json', JSON.stringify(dated({ updated_at: '2026-03-10T10:00:00Z (DRAFT by Ann)' }))],
  ['a.json', JSON.stringify(dated({ updated_at: { at: '2026-03-10', by: 'Ann' } }))],
  ['a.json', JSON.stringify(dated({ updated_at: 'yesterday evening, ask Ann first' }))],
  ['a.json', JSON.stringify(dated({ updated_at: '2026-03-10T10:00:00Z（下書き）' }))],
  ['a.json', JSON.stringify(dated({ resume_token: 'first-token: not before Friday' }))],
  ['a.json', JSON.stringify(dated({ resume_token: 'inv-1 (from Ann)' }))],
  ['a.md', inMarkdown('**Resume token:** first-token（再利用禁止）')],
  ['a.md', inMarkdown('**Resume token:** [first-token](https://tickets.test/1)')],
  ['a.yaml', inYaml('updated_at: &time 2026-03-10\ncreated_at: *time')],
])('stamp refuses %s when it cannot tell which text to replace', async (name, text) => {
  expect(await stamped(name, text)).toBeUndefined();
});

test('a refusal leaves the file alone, and gives the values to set by hand', async () => {
  const text = inMarkdown('## Updated at\n\nSome time after the Friday deploy.');
  const dir = folder({ 'a.md': text });
  expect(await dir.gate('stamp', 'a.md', '--new-token')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('by hand'),
  });
  expect(dir.read('a.md')).toBe(text);
});
