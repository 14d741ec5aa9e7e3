import { describe, expect, test } from '@jest/globals';
import { FIELDS, TOKEN_PATTERN } from '../../../src/formats/handoff/packet/fields.js';
import { parseTime } from '../../../src/formats/handoff/read/time.js';
import { rulesOf } from '../../support/assertions.js';
import { dated, type Fields, judge } from '../../support/packets.js';

import schema from '../../../schemas/handoff.schema.json' with { type: 'json' };

const rulesFor = async (changes: Fields) => rulesOf(await judge(dated(changes)));

describe('schema', () => {
  test('the published schema has the same fields and token pattern as the checks', () => {
    expect([schema.required, schema.properties.resume_token.pattern]).toEqual([FIELDS, TOKEN_PATTERN.source]);
  });

  test.each(FIELDS)('one mistake in %s gives one finding', async (field) => {
    expect(await rulesFor({ [field]: undefined })).toEqual(['handoff/missing-field']);
    for (const blank of [null, ' \t']) expect(await rulesFor({ [field]: blank })).toEqual(['handoff/empty-field']);
    expect(await rulesFor({ [field]: false })).toEqual(['handoff/wrong-type']);
  });

  test('fields inside a wrapper are one finding, and an item of numbers is not empty', async () => {
    expect((await judge({ handoff: dated() })).findings).toMatchObject([
      { message: expect.stringContaining('inside "handoff"') },
    ]);
    expect(await rulesFor({ unresolved: [{ tests: 3 }] })).toEqual([]);
  });

  test.each([
    ['objective', 'goal'],
    ['objective', 'objectve'],
    ['next_action', 'nextSteps'],
    ['updated_at', 'timestamp'],
  ])('a missing %s names the key %s', async (field, key) => {
    const [finding] = (await judge(dated({ [field]: undefined, [key]: 'Something' }))).findings;
    expect(finding?.recovery).toBe(`Rename "${key}" to ${field} in handoff.json.`);
  });
});

describe('freshness', () => {
  test.each([
    '2026-03-10T10:00:00.000000Z',
    '2026-03-10t19:00+09:00',
    '2026-03-10 04:00:00 -0600',
    '2026-03-10T15:30:00+05:30[Asia/Kolkata]',
    '2026-03-10 10:00 UTC',
    '20260310T100000Z',
    'Tue, 10 Mar 2026 05:00:00 EST',
    '10 Mar 2026 11:00 +0100 (CET)',
    'Tue Mar 10 10:00:00 UTC 2026',
    'Tue Mar 10 07:00:00 PM JST 2026',
    'Tue 10 Mar 2026 11:00:00 AM CET',
    'Tue Mar 10 11:00:00 2026 +0100',
    'Tue Mar 10 2026 11:00:00 GMT+0100 (Central European Standard Time)',
    'Tuesday, March 10th, 2026 at 6 a.m. ET',
    '10:00 UTC, 10 March 2026',
    '10-Mar-2026 10:00Z',
    '2026-03-10 - 18:00 (UTC+8)',
    '2026-03-10 18:00 CST (UTC+8)',
    '2026-03-10 15:30 IST (UTC+5:30)',
    '2026-03-10 18:00 (local, UTC+8)',
    '2026-03-10 10:00:00.000 +0000 UTC',
    '2026-03-10 12:00 AM HST',
    '2026-03-10 03:00 America/Los_Angeles',
    '2026-03-10T10:00:00Z (19:00 in Tokyo)',
    '2026-03-10 ~18.00 (UTC+8, Beijing)',
    '2026-03-10T10-00-00Z',
    '2026/3/10 19:00 JST',
    '2026年3月10日 18:00（北京时间）',
    'the 10th of March 2026, 10:00 Zulu',
    '2026-03-10 03:00 Pacific Daylight Time',
    '2026-03-10 05:00 Central Time',
    '2026年 03月 10日 星期二 18:00:00 CST',
    '2026. 03. 10. (화) 19:00:00 KST',
    'mar. 10 mars 2026 11:00:00 CET',
    'mar 10 mar 2026 11:00:00 CET',
    'Di 10. Mär 11:00:00 CET 2026',
    'Dienstag, 10. März 2026 um 11:00 Uhr MEZ',
    '10 de marzo de 2026 a las 11:00 CET',
    'terça-feira, 10 de março de 2026 às 07:00 BRT',
    '1773136800',
    '1773136800000',
  ])('%s is ten in the morning, UTC', (text) => {
    expect(parseTime(text)).toEqual({ time: Date.UTC(2026, 2, 10, 10), zoned: true });
  });

  test.each(['en', 'es', 'pt', 'fr', 'de', 'it'])('every month and weekday is read in %s', (locale) => {
    for (const style of ['long', 'short'] as const) {
      const format = new Intl.DateTimeFormat(locale, {
        weekday: style,
        day: 'numeric',
        month: style,
        year: 'numeric',
        timeZone: 'UTC',
      });
      const days = [...Array(12).keys()].map((month) => Date.UTC(2026, month, 10));
      expect(days.map((day) => parseTime(format.format(day)))).toEqual(days.map((time) => ({ time, zoned: false })));
    }
  });

  test.each([
    ['2026-02-29T00:00:00Z', 'impossible date'],
    ['2026-13-01', 'impossible date'],
    ['2026-03-10T25:00:00Z', 'impossible time'],
    ['03/04/2026', 'ambiguous'],
    ['2026-03-10 10:00 IST', 'time zone'],
    ['2026-03-10 10:00 (Lisbon time)', 'time zone'],
    ['2026-03-10 13:00 AM UTC', 'impossible time'],
    ['March 10', 'not a time'],
    ['yesterday', 'not a time'],
    ['Merged 10 March 2026', 'not a time'],
  ])('%s is refused with its cause', (text, cause) => {
    expect(parseTime(text)).toEqual({ fault: expect.stringContaining(cause) });
  });

  test.each([
    ['2026-03-08T12:00:00Z', 'pass', 'updated 48 h ago, within the 48 h limit'],
    ['2026-03-08T11:59:59Z', 'fail', 'updated 48.1 h ago, over the 48 h limit'],
    ['2026-03-10T12:15:00Z', 'pass', 'updated 0 h ago, within the 48 h limit'],
    ['2026-03-10T12:15:01Z', 'fail', 'in the future'],
    ['2026-03-11T02:00:00', 'warn', 'if the time is in UTC'],
    ['2026-03-11T03:00:00', 'fail', '15 h in the future'],
    ['Tue Mar 10 04:00:00 CST 2026', 'pass', 'updated 2 h ago'],
    ['Tue Mar 10 18:00:00 CST 2026', 'warn', "updated 2 h ago, within the 48 h limit if CST is China's zone"],
    ['Tue Mar 10 23:00:00 CST 2026', 'fail', '3 h in the future'],
  ])('%s: %s', async (updated_at, status, detail) => {
    expect((await judge(dated({ updated_at }))).checks[1]).toEqual({
      name: 'freshness',
      status,
      detail: expect.stringContaining(detail),
    });
  });
});

test.each(['00000000', 'xxxxxxxx', '12345678', 'your-token-here', 'RESUME_TOKEN', 'changeme'])(
  'the token %s gets a warning',
  async (resume_token) => {
    expect(await rulesFor({ resume_token })).toEqual(['handoff/placeholder-token']);
  },
);

describe('replay', () => {
  test.each([
    'See the thread for details',
    'Keep working on it',
    'TODO: fill in',
    'Continue where the previous agent left off',
    'None',
    'Do what we talked about on the call',
    'Check Slack for the details',
    'Make some more improvements',
    'Implement the changes as agreed in the meeting',
    'Do some refactoring',
    'Do what the user asked earlier',
    'Tidy things up a little',
    'Address the remaining issues',
    'Refer to the conversation with Bob',
    'Apply the changes we discussed offline',
    'Continuar donde lo dejamos',
    'Weitermachen, wo wir aufgehört haben',
    '继续之前的工作',
    '前回の続きから作業を再開する',
  ])('%s is vague', async (next_action) => {
    expect(await rulesFor({ next_action })).toEqual(['handoff/vague']);
  });

  test.each([
    'Merge #41',
    'make check',
    'make clean',
    'Fix the team chat',
    'Clean up the billing module',
    'Ask Ann about rounding, as discussed',
    '[Errno 13]',
    '<LoginForm>',
    '[blocked on legal]',
    'Finish the agent',
    'Read notes.md',
    'Run the tests',
    'TODO comments remain in the parser',
    '<Header> overlaps <Menu>',
    'Continuer le travail',
    'Rechnungsexport fortsetzen',
    '继续迁移订单表',
  ])('%s is an answer', async (next_action) => {
    expect(await rulesFor({ next_action })).toEqual([]);
  });

  test.each(['No blockers', 'N/A', 'ninguno', 'Keine', '无', '特になし'])(
    '%s answers the blocker question',
    async (none) => {
      expect(await rulesFor({ unresolved: [none] })).toEqual([]);
    },
  );

  test.each([
    'TBD',
    'todo.',
    '…',
    '...',
    '<fill in>',
    '[describe the risk]',
    '{{risk}}',
    '${RISK}',
    '___',
    '(to be added)',
    '_TBD_',
    '<one line about it>',
    '[Risk 1]',
    '<NEXT_ACTION>',
  ])('%s is a placeholder', async (text) => {
    expect(await rulesFor({ assumptions: [text] })).toEqual(['handoff/placeholder']);
  });

  const WORK = 'streaming CSV invoice export writer module';
  test.each([
    ['Migrated the orders table', 'Begin migration of the orders table', true],
    [`Finished the ${WORK}`, `1. Start work on the ${WORK}`, true],
    ['已完成订单表迁移', '开始订单表迁移', true],
    ['Added the export button', 'Start the export button, then wire it to the API', true],
    ['Wrote the retry queue with backoff', 'Write the retry queue', true],
    ['Retry queue is done', 'Now get started on the retry queue', true],
    ['Implemented the retry queue', 'Build the retry queue', true],
    ['Set up the staging cluster', 'Set up the staging cluster', true],
    ['Built the retry queue', 'Start building the retry queue in src/queue.ts', true],
    ['Migrated the user table to Postgres', 'Start the user table migration', true],
    ['Built the retry queue', 'Next up: tackle the retry queue', true],
    ['Built the retry queue', 'The next step is to start coding the retry queue', true],
    ['Migrated the batch', 'Migrate the next batch', false],
    ['Implemented sign in', 'Implement sign up', false],
    ['Moved orders from MySQL to Postgres', 'Move orders from Postgres to MySQL', false],
    ['Wrote the C++ client', 'Write the C# client', false],
    ['Added logging in api.ts', 'Add logging in worker.ts', false],
    ['Login page: added the form', 'Login page: add a lockout', false],
    ['Fixed login - null check', 'Fix login - expired tokens', false],
    ['Started the retry queue', 'Implement the retry queue', false],
    ['Ran the billing tests', 'Run the billing tests', false],
    ['Fixed lint errors', 'Fix the remaining lint errors', false],
    ['Wrote the parser in Go', 'Write the parser in Rust', false],
    ['Implemented the retry queue', 'Write tests for the retry queue', false],
    ['Implemented the retry queue', 'Start cleanup of the retry queue', false],
    [`Android port of the ${WORK}`, `Start the iOS port of the ${WORK}`, false],
    [`Wrote the plan for the ${WORK}`, `Start the ${WORK}`, false],
    [`Built the ${WORK}`, `Start testing the ${WORK}`, false],
    [`Phase 2 of the ${WORK}`, `Start phase 3 of the ${WORK}`, false],
    [`Built the ${WORK}`, `Ship the ${WORK}`, false],
  ])('after "%s", "%s" contradicts: %s', async (done, next_action, contradicts) => {
    expect(await rulesFor({ completed: [done], next_action })).toEqual(contradicts ? ['handoff/contradiction'] : []);
  });

  test.each([
    ['Start the dev server', 'CLEAN'],
    ['Start implementing the dev server', 'OPERATIONAL'],
    ['Begin the dev server', 'OPERATIONAL'],
  ])('where starting may mean running, it does not block: "%s" is %s', async (next_action, classification) => {
    expect(await judge(dated({ completed: ['Implemented the dev server'], next_action }))).toMatchObject({
      classification,
      findings: [{ rule: 'handoff/contradiction' }],
    });
  });
});
