import { expect, test } from '@jest/globals';
import { readsAsHandoff } from '../../../../src/formats/handoff/freeform/recognise.js';
import { freeformFormOf, readOutline } from '../../../../src/formats/handoff/read/read-outline.js';

const isTaken = async (path: string, text: string) =>
  readsAsHandoff(path, text, await readOutline(text, freeformFormOf(path, text)));

const PARTS = '## Status\n\nDates are indexed.\n\n## Next steps\n\n- Copy the index\n';
const LABELS = '**Status:** approved\n\n**Done:** the survey\n\n**Next:** the index\n';
const SCREENS = Array.from({ length: 30 }, (_, index) => `## Screen ${index}\n\nIt lists each handover.\n`).join('\n');

test.each([
  ['a feature with a status', 'docs/call-handoff.md', '# Call handoff\n\n## Status\n\nOn by default.\n'],
  ['a how-to', 'docs/Handoff.md', '# Handoff\n\n## Purpose\n\nShare a tab.\n\n## Steps\n\n1. Pair the phone\n'],
  ['a dated plan', 'plans/2026-03-01-handoff-tabs.md', '# Tabs implementation plan\n\n## Goal\n\nShare a tab.\n'],
  [
    'a page that keeps using the word',
    'docs/agent-handoff.md',
    `# Agent handoff\n\n## Done event\n\n${`A handoff fires it. ${'It has a payload. '.repeat(30)}`.repeat(5)}`,
  ],
  ['a setup guide', 'HANDOFF.md', '# Shop setup guide\n\n## Install\n\nRun make.\n\n## Next steps\n\n- Log in\n'],
  [
    'a design spec',
    'docs/session-handoff.md',
    '# Session handoff design\n\n## Goal\n\nKeep it.\n\n## Open questions\n\n- Where?\n',
  ],
  ['a clipping', 'vault/2026-03-01-handoff.md', '---\nurl: https://example.com/post\n---\nI write one daily.\n'],
  [
    'a page on the practice',
    'docs/session-handoff.md',
    '# Handoff\n\n## Starting a session\n\nRead it.\n\n## Ending a session\n\nWrite it.\n',
  ],
  ['a form of questions', 'HANDOFF.md', '## Status\n\nWhat just happened?\n\n## Next\n\nWhat comes first?\n'],
  ['a diagram', 'handover_diagram.txt', 'phone --> mast A --> mast B\n'],
  ['the manual of an app', 'HANDOVER_APP.md', `# Ward app\n\n${SCREENS}\n${PARTS}`],
  ['a list of links', 'HANDOFF.md', '# All\n\n- [May](5.md)\n- [June](6.md)\n- [July](7.md)\n'],
  ['a sentence for a name', 'log/2026-03-01-handoff-page-no-longer-shows-the-old-owner-twice.md', 'Fixed in 2.1.\n'],
  ['a design', 'docs/handoff-design.md', `# Tab handoff: design\n\n${LABELS}`],
  ['a plan', 'docs/tab-handoff.md', `# Tab sharing implementation plan\n\n${LABELS}`],
  [
    'sentences that end in a colon',
    'docs/tab-handoff.md',
    '# Tabs\n\nA move is done when: it shows\n\nA tab may be blocked by: a dialog\n',
  ],
  [
    'a prompt',
    'ai/handoff.md',
    `# Handoff\n\nRead the log and write a short handoff.\n\n## Output format\n\nThus.\n\n${PARTS}`,
  ],
  ['instructions that say when they apply', 'handoff.md', `# Escalating\n\n**When to use:** at night\n\n${PARTS}`],
  ['the record of a bank', 'tills/handover.json', '{"branch": "Leeds", "status": "open", "date": "2026-03-01"}'],
  ['a lock on a branch', '.handoffs/2026-03-01-ana.json', '{"branch": "search", "status": "held"}'],
])('%s is no handoff', async (_, path, text) => {
  expect(await isTaken(path, text)).toBe(false);
});

test.each([
  ['a dated status', 'docs/search-handoff.md', '# Search handoff\n\n2026-03-01\n\n## Status\n\nIndexed.\n'],
  ['a status for the next agent', 'docs/agent-handoff.md', '# Agent handoff\n\n## Status\n\nIndexed.\n'],
  ['a task that is to write a guide', 'handoffs/4-guide.md', '# Handoff 4 — the setup guide\n\nWrite it for Ana.\n'],
  ['a note in labels', 'docs/search-handoff.md', `# Search\n\n${LABELS}`],
  ['one that asks for the next', 'HANDOFF.md', `# Search\n\nFinish it and write a new handoff.\n\n${PARTS}`],
  ['one with links', 'HANDOFF.md', `- [Plan](a.md)\n- [Log](b.md)\n- [Map](c.md)\n\n${PARTS}`],
  [
    'a long name among handoffs',
    'handoffs/2026-03-01-the-index-is-built-but-not-yet-copied-to-staging.md',
    'Copy it.\n',
  ],
  [
    'data with decisions',
    '.claude/handoff.json',
    '{"status": "agreed", "summary": "Search", "decisions": ["By date"]}',
  ],
  ['data about a branch', 'HANDOFF.yaml', 'branch: search\nstate: Dates are indexed\n'],
  ['YAML that drifts into Markdown', 'HANDOFF.yaml', `project: search\n\n${PARTS}`],
  ['one that says when to use a tool', 'HANDOFF.md', `# Search\n\n## When to use the cache\n\nNever.\n\n${PARTS}`],
])('%s is a handoff', async (_, path, text) => {
  expect(await isTaken(path, text)).toBe(true);
});
