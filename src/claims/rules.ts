// The kinds of claim that context files and handoffs make.
import type { SourceFile } from '../model/format.js';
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

/** An untouched handoff that the change cannot have made untrue need not be parsed. */
export async function isUnaffected({ isUntouched, text }: SourceFile, run: Run): Promise<boolean> {
  const kinds = isUntouched
    ? KINDS.filter((kind) => kind.isMadeIn?.({ syntax: 'text', isHandoff: true }) !== false)
    : [];
  return isUntouched === true && !(await Promise.all(kinds.map(cueTest(run)))).some((hasCue) => hasCue(text));
}
