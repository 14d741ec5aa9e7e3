import { defineRule, type Example, type Problem } from '../../model/rule.js';
import type { Edit } from '../../text/edits.js';
import { textAt } from '../../text/lines.js';
import { relativeTo } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import { wasThereBefore } from '../earlier-text.js';
import { canRun, lastDefinitions } from '../manifests.js';
import { type MissingPath, missingPathsOf } from '../missing-paths.js';
import type { Runner, ScriptMention } from '../read/commands.js';
import { mentionsOf, type Placed } from '../read/mentions.js';
import { newNameOf } from '../removals.js';
import type { ClaimSubject } from '../subject.js';
import type { Removal } from '../timeline.js';
import { guideSaying, oncePerLine, whoDid } from './wording.js';

type Removed = MissingPath & { readonly removal: Removal };

/** The new name in the form in which the old one was written. An entry cannot leave its place in a drawn tree. */
function rewritten({ path, places, removal, setting, anchor, under }: Removed, newName: string): string | undefined {
  const place = places.find((each) => each.path === removal.path);
  const relative = relativeTo(place?.base ?? removal.path.slice(0, -path.length - 1), newName);
  if (!relative.startsWith('../')) return relative;
  if (under !== undefined) return undefined;
  if (!place) return newName.split('/').slice(-path.split('/').length).join('/');
  // Outside a link or a command, a path from the root reads better than one that climbs.
  return setting === 'link' || anchor === 'exact' || path.startsWith('../') ? relative : newName;
}

function editFor(mention: Removed, newName: string, text: string): Edit | undefined {
  const name = rewritten(mention, newName);
  if (name === undefined || mention.removal.isOneOfSeveral) return undefined;
  const old = textAt(text, mention.at);
  const keepsSpaces = old.includes(' ');
  const isEncoded = mention.setting === 'link' && !keepsSpaces && (old.includes('%') || /\s/.test(name));
  const written = isEncoded ? encodeURI(name) : name;
  // Any other character might end the word, the code span or the string that holds it.
  const isSafe = !/[\s!"#$&'*,:;<=>?\\`{|}]/.test(keepsSpaces ? written.replaceAll(' ', '') : written);
  return isSafe ? { ...mention.at, text: written } : undefined;
}

const SEARCH = { 'src/search.ts': 'export const search = [];\n', 'src/list.ts': '' };
const renaming = (files: Example['files'], shown: string): Example => ({
  shown,
  before: { ...SEARCH, ...guideSaying('Search is in `src/search.ts`.') },
  deleted: ['src/search.ts'],
  files: { 'src/query.ts': SEARCH['src/search.ts'], ...files },
});

export const removedPath = defineRule<ClaimSubject>({
  id: 'reference/removed-path',
  group: 'references',
  category: 'untrue',
  severity: 'warning',
  reason:
    'A commit deleted or renamed a file or directory, and a line from before that commit still sends the reader there.',
  recovery:
    'Correct or remove that line of {file} (or, if it is meant to name what is gone, add <!-- handoff-gate-ignore --> to it).',
  bad: () => renaming({}, 'git mv src/search.ts src/query.ts, while AGENTS.md names src/search.ts'),
  good: () => renaming(guideSaying('Search is in `src/query.ts`.'), 'the same commit, with AGENTS.md corrected'),
  checksUntouched: true,
  async check(subject) {
    const removed = (await missingPathsOf(subject)).filter((each): each is Removed => each.removal !== undefined);
    const problems = oncePerLine(removed, ({ removal }) => removal.path).map(async (same): Promise<Problem> => {
      const [{ removal, at }] = same;
      const newName = await newNameOf(subject.run)(removal);
      const shown = (path: string): string => mention(removal.files[0] === removal.path ? path : `${path}/`);
      const names = `names ${shown(removal.path)}, which`;
      if (newName === undefined)
        return {
          message: `${names} ${whoDid(removal.step, removal.files[0] === removal.path ? 'delete' : 'remove')}`,
          at,
        };
      const edits = same.map((each) => editFor(each, newName, subject.file.text));
      const fix = !subject.document.isSealed && edits.every((edit) => edit !== undefined) ? edits : undefined;
      return { message: `${names} ${whoDid(removal.step, 'rename')} to ${shown(newName)}`, at, fix };
    });
    return Promise.all(problems);
  },
});

const PROGRAMS: Record<Runner, string> = { package: 'script', make: 'target', just: 'recipe' };

const droppingSeed = (files: Example['files'], shown: string): Example => ({
  shown,
  before: {
    'package.json': '{ "scripts": { "seed": "node seed.js" } }',
    ...guideSaying('Fill the database with `npm run seed`.'),
  },
  files: { 'package.json': '{ "scripts": {} }', ...files },
});

async function scriptProblem(script: ScriptMention & Placed, subject: ClaimSubject): Promise<Problem[]> {
  const { runner, name, at } = script;
  if (await canRun(script, subject.run)) return [];
  const last = (await lastDefinitions(subject.run)(runner)).get(name);
  if (!last || !(await wasThereBefore(script, last.step, subject))) return [];
  return [
    {
      message: `names the ${PROGRAMS[runner]} ${mention(name)}, which ${whoDid(last.step, 'remove')} from ${mention(last.manifest)}`,
      at,
    },
  ];
}

export const removedScript = defineRule<ClaimSubject>({
  id: 'reference/removed-script',
  group: 'references',
  category: 'untrue',
  severity: 'warning',
  reason:
    'A commit removed a package script, a make target or a just recipe, and a line from before that commit still tells the reader to run it.',
  recovery:
    'Correct or remove that command in {file} (or, if it is meant to name what is gone, add <!-- handoff-gate-ignore --> to its line).',
  bad: () => droppingSeed({}, 'package.json loses "seed", while AGENTS.md says npm run seed'),
  good: () => droppingSeed(guideSaying('The database fills itself.'), 'the same commit, with AGENTS.md corrected'),
  checksUntouched: true,
  async check(subject) {
    const scripts = oncePerLine((await mentionsOf(subject)).scripts, ({ runner, name }) => `${runner} ${name}`);
    return (await Promise.all(scripts.map(([first]) => scriptProblem(first, subject)))).flat();
  },
});
