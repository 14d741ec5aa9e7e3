import { expect, test } from '@jest/globals';
import { allSpecs } from '../../../src/formats/tasker/catalog/index.js';
import { sampleXml } from '../../../src/formats/tasker/catalog/manual.js';
import { searchCatalog } from '../../../src/formats/tasker/catalog/search.js';
import { validateTasker } from '../../../src/library.js';
import { folder } from '../../support/scratch.js';
import { taskerData } from '../../support/tasks.js';

const inTask = (xml: string, id = 1) => `<Task sr="task${id}"><id>${id}</id>${xml}</Task>`;
const inProfile = (xml: string, id: number) => `<Profile sr="prof${id}"><id>${id}</id><mid0>1</mid0>${xml}</Profile>`;

test('the XML of every action, event and state passes the gate', async () => {
  const parts = allSpecs().map((spec, index) =>
    (spec.kind === 'Action' ? inTask : inProfile)(sampleXml(spec), index + 1),
  );
  expect(parts).toHaveLength(431 + 91 + 53);
  expect((await validateTasker(taskerData(parts.join('\n')))).findings).toEqual([]);
});

test('every entry is found by its kind and code, and by its name', () => {
  const missed = allSpecs().filter(({ kind, code, name }) => {
    const { chosen, others } = searchCatalog(name);
    const byCode = searchCatalog(`${kind} ${code}`).chosen;
    return byCode?.name !== name || ![chosen, ...others].some((spec) => spec?.kind === kind && spec.code === code);
  });
  expect(missed).toEqual([]);
});

test.each([
  ['FLASH', 'Action 548'],
  ['wi-fi', 'Action 425'],
  ['variable set', 'Action 547'],
  ['event variable set', 'Event 3050'],
  ['display unlocked', 'Event 1000'],
  ['javascriptl', 'Action 129'],
  ['volume', undefined],
  ['7', undefined],
])('%s names %s', (query, expected) => {
  const { chosen } = searchCatalog(query);
  expect(chosen && `${chosen.kind} ${chosen.code}`).toBe(expected);
});

test('explain prints the arguments and XML, or the entries that fit', async () => {
  const explain = (...args: string[]) => folder().gate('explain', ...args);
  const [one, several, json] = await Promise.all([
    explain('HTTP', 'Request'),
    explain('volume'),
    explain('425', '--format=json'),
  ]);
  expect(one.stdout).toMatch(
    /^HTTP Request: Tasker action 339\n[^]*arg1 +Int +Method +0 GET; 1 POST[^]*<code>339<[^]*event 2089/,
  );
  expect(several.stdout).toMatch(/action 307 +Media Volume\n[^]*event 2079 +Volume Long Press/);
  expect(JSON.parse(json.stdout)).toMatchObject([
    { kind: 'action', name: 'WiFi', arguments: [{ sr: 'arg0', element: 'Int', name: 'Set' }] },
    { kind: 'event', name: 'K9 Email Received' },
  ]);
});

test.each([
  ['flsh', 'did you mean Flash?'],
  ['Get GPS Location', 'did you mean Get Location?'],
  ['tasker/sufix', 'did you mean tasker/suffix?'],
  ['9548', 'explain action'],
])('explain %s is refused with advice', async (query, advice) => {
  expect(await folder().gate('explain', query)).toMatchObject({ code: 2, stderr: expect.stringContaining(advice) });
});
