// The kinds of claim that context files and handoffs make.
import type { Candidate } from '../model/format.js';
import { MAX_TEXT_BYTES } from '../model/limits.js';
import type { TextFile } from '../model/repo.js';
import type { Run } from '../model/run.js';
import { cueTest } from './affected.js';
import { judge, rulesOf } from './judge.js';
import { type ClaimKind, reread } from './kind.js';
import { anchorKind } from './kinds/anchor.js';
import { dependencyKind } from './kinds/dependency.js';
import { nameKind } from './kinds/name.js';
import { pathKind } from './kinds/path.js';
import { scriptKind } from './kinds/script.js';
import { skillKind } from './kinds/skill.js';
import { versionKind } from './kinds/version.js';
import { linesToReread } from './reread/lines.js';

const KINDS: readonly ClaimKind<unknown>[] = [
  pathKind,
  skillKind,
  scriptKind,
  nameKind,
  dependencyKind,
  versionKind,
  anchorKind,
];

export const CLAIM_RULES = rulesOf([...KINDS.flatMap(({ rules }) => rules), reread], async (subject) =>
  (await Promise.all([...KINDS.map((kind) => judge(kind, subject)), linesToReread(subject)])).flat(),
);

/** Those of the untouched handoffs that the change may have made untrue. The others need not be parsed. */
export async function affectedHandoffs(untouched: readonly Candidate[], run: Run): Promise<Candidate[]> {
  const kinds = KINDS.filter((kind) => kind.isMadeIn?.({ syntax: 'text', isHandoff: true }) !== false);
  const [tests, files] = await Promise.all([
    Promise.all(kinds.map(cueTest(run))),
    Promise.all(untouched.map(({ path }) => run.repo.read(path))),
  ]);
  // A file that is too large to read here has no text.
  const isAffected = (file: TextFile | undefined): boolean =>
    file !== undefined && (file.size > MAX_TEXT_BYTES || tests.some((hasCue) => hasCue(file.text)));
  return untouched.filter((_, index) => isAffected(files[index]));
}
