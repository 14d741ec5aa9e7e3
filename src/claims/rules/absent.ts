// The rules that need no history.
import { packetExample } from '../../model/examples.js';
import type { Tree } from '../../model/repo.js';
import { defineRule, type Example, type Problem } from '../../model/rule.js';
import type { Run } from '../../model/run.js';
import { isBlob } from '../../model/snapshot.js';
import { directoryOf } from '../../text/paths.js';
import { mention } from '../../text/phrases.js';
import { isNewOrAsked } from '../earlier-text.js';
import { type MissingPath, missingPathsOf } from '../missing-paths.js';
import type { ClaimSubject } from '../subject.js';
import { guideSaying, oncePerLine } from './wording.js';

/** One problem for each missing path that `explain` has something to say about. */
async function explainMissing(
  subject: ClaimSubject,
  explain: (missing: MissingPath, tree: Tree) => Problem | undefined | Promise<Problem | undefined>,
): Promise<Problem[]> {
  const unexplained = (await missingPathsOf(subject)).filter(({ removal }) => !removal);
  const problems = unexplained.map(async (missing) => {
    const problem = await explain(missing, await subject.run.repo.tree());
    return problem && (await isNewOrAsked(missing, subject)) ? { ...missing, problem } : [];
  });
  const found = (await Promise.all(problems)).flat();
  return oncePerLine(found, ({ problem }) => problem.message).map(([{ problem, at }]) => ({ ...problem, at }));
}

function inOtherCase({ path, places, setting, isDirectory }: MissingPath, tree: Tree): string | undefined {
  // Next.js, CI/CD and `Config` are words, even beside next.js, ci/cd and config.
  const hasSlash = isDirectory || path.includes('/');
  const isPath =
    setting === 'link' ||
    (setting === 'prose' ? path.includes('/') && /\.\w+$/.test(path) : hasSlash || /\.\w+$/.test(path));
  // A bare name such as WARP.md may be a convention's, beside the page warp.md that describes it.
  const meant = hasSlash || setting === 'link' ? places : places.filter(({ base }) => base === '');
  const wanted = new Set(meant.map((place) => place.path.toLowerCase()));
  return isPath ? tree.namesakesOf(path).find((each) => wanted.has(each.toLowerCase())) : undefined;
}

async function isIgnored({ places }: MissingPath, { repo }: Run): Promise<boolean> {
  return (await Promise.all(places.map(({ path }) => repo.isIgnored(path)))).includes(true);
}

const withRunbook = (line: string): Example => ({
  shown: line,
  files: { 'docs/runbook.md': '# Runbook\n', ...guideSaying(line) },
});

export const wrongCase = defineRule<ClaimSubject>({
  id: 'reference/wrong-case',
  group: 'references',
  category: 'untrue',
  severity: 'warning',
  reason: 'A path in the wrong letter case works on macOS and Windows, and fails on Linux.',
  recovery: 'Write the path in {file} as git has it.',
  bad: () => withRunbook('Read `docs/Runbook.md`.'),
  good: () => withRunbook('Read `docs/runbook.md`.'),
  check: (subject) =>
    explainMissing(subject, (missing, tree) => {
      const actual = inOtherCase(missing, tree);
      return actual === undefined
        ? undefined
        : { message: `names ${mention(missing.path)}, but the path is ${mention(actual)}` };
    }),
});

/** On disk, and neither in the commit nor ignored. */
async function uncommittedFile(missing: MissingPath, { document, run }: ClaimSubject): Promise<string | undefined> {
  const { intent, repo } = run;
  const { clone } = repo;
  if (!document.isHandoff || intent.subject !== 'commit' || !clone) return undefined;
  const path = missing.places.find(
    (place) => !/^\.git\//.test(place.path) && isBlob(clone.readFile(place.path, 0)),
  )?.path;
  if (path === undefined || repo.deleted.includes(path) || (await isIgnored(missing, run))) return undefined;
  return (await clone.isIgnored(path)) ? undefined : path;
}

const wroteExport = (): Example => packetExample({ completed: ['Wrote src/export.ts'] });
const EXPORT = { 'src/export.ts': 'export {};\n' };

export const notCommitted = defineRule<ClaimSubject>({
  id: 'reference/not-committed',
  group: 'references',
  category: 'untrue',
  severity: 'warning',
  reason: 'A handoff names a file that is only on this disk, so whoever takes over will not have it.',
  recovery: 'Commit that file with {file}, or take its name out.',
  bad: () => ({
    ...wroteExport(),
    shown: 'a handoff says "Wrote src/export.ts", which is not staged',
    unstaged: EXPORT,
  }),
  good: () => ({ shown: 'the same commit, with src/export.ts', files: { ...wroteExport().files, ...EXPORT } }),
  check: (subject) =>
    explainMissing(subject, async (missing, tree) => {
      const path = inOtherCase(missing, tree) === undefined ? await uncommittedFile(missing, subject) : undefined;
      if (path === undefined) return undefined;
      return {
        message: `names ${mention(path)}, which is on disk but not in this commit`,
        recovery: 'Whoever reads {file} needs that file. Check it',
        stage: [path],
      };
    }),
});

export const deadLink = defineRule<ClaimSubject>({
  id: 'reference/dead-link',
  group: 'references',
  category: 'untrue',
  severity: 'warning',
  reason: 'A Markdown link leads to a file that is not in its directory.',
  recovery: 'Correct or remove the link in {file}.',
  bad: () => withRunbook('Read [the setup](docs/setup.md).'),
  good: () => withRunbook('Read [the runbook](docs/runbook.md).'),
  check: (subject) =>
    explainMissing(subject, async (missing, tree) => {
      const { path, places, isRelativeLink, isDirectory } = missing;
      const isFileLink =
        isRelativeLink && !isDirectory && /[^/.]\.(?!(?:com|org|net|io|dev|ext)$)[a-z]\w{0,5}$/i.test(path);
      if (!isFileLink || !places.some((place) => tree.kindOf(directoryOf(place.path)) === 'directory'))
        return undefined;
      const isExplained = inOtherCase(missing, tree) ?? (await uncommittedFile(missing, subject));
      return isExplained !== undefined || (await isIgnored(missing, subject.run))
        ? undefined
        : { message: `links to ${mention(path)}, which does not exist` };
    }),
});
