import { testChanges, testWritten } from './support.js';

const ops = (heading: string) => ({ 'docs/ops.md': `# Ops\n\n${heading}\n` });
const LINK = 'Follow [the steps](docs/ops.md#roll-back).';
const lines = (count: number) => ({ 'src/core.rs': '//\n'.repeat(count) });

testChanges('an anchor', [
  [
    'whose heading is renamed',
    LINK,
    ops('## Roll back'),
    ops('## Undo'),
    '3 links to the heading roll-back, which this change removes from docs/ops.md',
  ],
  ['whose heading is restyled', LINK, ops('## Roll back'), ops('Roll `back` 🔁\n---')],
  [
    'in its own file',
    '[Go](#undo)\n\n## Undo',
    {},
    { 'AGENTS.md': '# Guide\n\n[Go](#undo)\n\n## Redo\n' },
    '3 links to the heading undo, which this change removes from AGENTS.md',
  ],
  ['that a tag keeps', LINK, ops('## Roll back'), ops('## Undo <a id="roll-back"></a>')],
  [
    'that is only in a fence now',
    LINK,
    ops('## Roll back'),
    ops('```sh\n## Roll back\n```'),
    '3 links to the heading roll-back, which this change removes from docs/ops.md',
  ],
  [
    'past the last line',
    'See `core.rs:850`.',
    lines(900),
    lines(40),
    '3 names line 850 of src/core.rs, which this change reduces to 40 lines',
  ],
  ['on the last line', 'See `src/core.rs:40`.', lines(900), lines(40)],
]);

testWritten('an anchor that never existed', ops('## Undo'), [
  ['in another file', LINK, '3 links to the heading roll-back, which is not in docs/ops.md'],
  ['that GitHub adds', 'Go [up](#readme), or [to the start](#start-of-content).\n\n## Tests'],
  [
    'in its own file',
    'See [setup](#setup) and [tests](#tests).\n\n## Tests',
    '3 links to the heading setup, which is not in AGENTS.md',
  ],
]);
