// Decides, for every kind of claim alike, whether a false one is reported and whose doing it is.
import type { Revision } from '../model/repo.js';
import type { Problem, Rule, RuleInfo } from '../model/rule.js';
import { isDecodedWhole } from '../parse/decode.js';
import { groupBy } from '../text/collections.js';
import { applyEdits, type Edit } from '../text/edits.js';
import { lazy, memoised, oncePer } from '../text/lazy.js';
import { indexAt, textAt } from '../text/lines.js';
import { grouped, mention } from '../text/phrases.js';
import { addedLines, affectedParts, isTouched, overlaps, textBefore } from './affected.js';
import { Document } from './document.js';
import { blame, periodOf } from './history.js';
import type { Breach, Claim, ClaimKind, Period, Ruling, Truth } from './kind.js';
import type { ClaimSubject } from './subject.js';

/**
 * How many revisions before a line was written a removal still counts. A branch that was rebased, or an author who
 * had not yet heard of it, puts the line after the removal. Vague words get less benefit of that doubt, and a
 * hook has less time than an audit.
 */
const LOOK_BACK = { vague: 30, onChange: 250, inAudit: 2000 };
/** No revision older than this is read. */
const MAX_REVISIONS = { onChange: 512, inAudit: 32_768 };
/** Of one kind, in one file. Each costs memory while git is asked about it. */
const MAX_CLAIMS = 20_000;

interface Untrue<Value> {
  readonly claim: Claim<Value>;
  readonly ruling: Ruling;
  readonly cause?: string;
}

/** Judges the claims of one kind in one file. */
class Judge<Value> {
  private readonly repo;
  private readonly maxRevisions;
  private readonly blamed = memoised((words: string) => memoised((line: string) => this.writtenAt(words, line)));

  constructor(
    private readonly kind: ClaimKind<Value>,
    private readonly document: Document,
    private readonly subject: ClaimSubject,
  ) {
    this.repo = subject.run.repo;
    this.maxRevisions = MAX_REVISIONS[this.repo.change ? 'onChange' : 'inAudit'];
  }

  async judge(claim: Claim<Value>): Promise<Untrue<Value> | undefined> {
    const { change } = this.repo;
    if (change) {
      const found = await this.brokenByChange(claim, change);
      if (found || !(await this.isAdded(claim, change))) return found;
    }
    const truth = await this.evaluate(claim);
    const role = truth === 'false' || truth === 'doubtful' ? this.roleOf(claim) : undefined;
    if (!role || (await this.wasFalseOnOtherSide(claim))) return undefined;
    const isSure = truth === 'false' && role === 'instruction';
    // A handoff also names what is still to be made.
    const found = await this.brokenInHistory(
      claim,
      !isSure || claim.isVague === true || this.document.options.isHandoff === true,
    );
    if (found || !isSure) return found === 'known' ? undefined : found;
    const ruling = await this.kind.diagnose?.(claim, this.document);
    return ruling && (ruling.rule.category !== 'reread' || (await this.isJustWritten(claim)))
      ? { claim, ruling }
      : undefined;
  }

  /** By the change, or by an agent that has just saved the file. */
  private async isJustWritten(claim: Claim<Value>): Promise<boolean> {
    if (this.repo.change) return true;
    const [edit] = this.subject.file.status === 'found' ? [] : await this.repo.revisions(1);
    return edit !== undefined && this.isAdded(claim, edit);
  }

  /** The revisions that may have made the file untrue. */
  readonly suspects = lazy(async (): Promise<readonly Revision[]> => {
    const { change } = this.repo;
    if (!change)
      return this.repo.revisions(Math.min((await this.writtenAt('', '')) + LOOK_BACK.vague + 1, this.maxRevisions));
    // A new handoff tells of work done, and so of what that work removed.
    if (!isTouched(this.subject) || this.document.options.isHandoff) return periodOf(change).revisions;
    const side = await this.repo.otherSide();
    return [change, ...(side ? [side] : []), ...(await this.repo.revisions(LOOK_BACK.vague + 1))];
  });

  private textOf({ at, words }: Claim<Value>): string {
    return words ?? textAt(this.document.text, at);
  }

  /** Undefined for words that assert nothing. */
  private roleOf({ at, isLiteral }: Claim<Value>): 'instruction' | 'illustration' | undefined {
    if (isLiteral) return this.document.isIgnored(at) ? undefined : 'instruction';
    const role = this.document.roleAt(at);
    return role === 'instruction' || role === 'illustration' ? role : undefined;
  }

  private async evaluate(claim: Claim<Value>): Promise<Truth['is']> {
    const { is, why } = await this.kind.evaluate(claim, this.repo);
    if (why !== undefined) this.subject.run.note(why);
    return is;
  }

  private async isAdded({ at: { start } }: Claim<Value>, change: Revision): Promise<boolean> {
    return overlaps(await addedLines(this.subject)(change), { start, end: start });
  }

  /** Whoever commits a merge does not answer for what the other branch had wrong already. */
  private async wasFalseOnOtherSide(claim: Claim<Value>): Promise<boolean> {
    const side = this.subject.run.intent.subject === 'commit' ? await this.repo.otherSide() : undefined;
    if (!side || !(await textBefore(this.subject)(side)).includes(this.textOf(claim))) return false;
    return !(await this.kind.trace(claim, periodOf(side), this.repo));
  }

  /** A line from one branch and a removal from the other meet in a merge, so both its sides are looked at. */
  private async brokenByChange(claim: Claim<Value>, change: Revision): Promise<Untrue<Value> | undefined> {
    const side = (await this.isAdded(claim, change)) ? await this.repo.otherSide() : undefined;
    for (const revision of side ? [change, side] : [change]) {
      const breach = await this.kind.trace(claim, periodOf(revision), this.repo);
      if (!breach) continue;
      const words = this.textOf(claim);
      const wasThere = !isTouched(this.subject) || (await textBefore(this.subject)(revision)).includes(words);
      // New words may say that the thing is gone, but a program still follows them.
      if (!wasThere && !claim.isLiteral) continue;
      const truth = this.roleOf(claim) && (await this.evaluate(claim));
      const isBroken = (truth === 'false' || truth === 'doubtful') && !(await this.wasFalseOnOtherSide(claim));
      return isBroken ? this.rule(claim, breach) : undefined;
    }
    return undefined;
  }

  /** The place of the revision that wrote the words, or with none, the file. History is read back only until it is found. */
  private async writtenAt(words: string, line: string): Promise<number> {
    for (let count = 1; ; count *= 4) {
      const revisions = await this.repo.revisions(Math.min(count, this.maxRevisions));
      const place = await blame(revisions, this.subject.file.path, words, line);
      if (place !== undefined) return place;
      // A file that no revision added is one that git ignores.
      if (revisions.length < count || count >= this.maxRevisions) return revisions.length;
    }
  }

  /** History as far as `lookBack` revisions before the claim was written. */
  private async pastOf(claim: Claim<Value>, lookBack: number): Promise<Period> {
    const line = this.document.lineAt(claim.at.start).text.slice(0, 200).trim();
    const writtenAt = await this.blamed(this.textOf(claim))(line);
    return { revisions: await this.repo.revisions(Math.min(writtenAt + lookBack + 1, this.maxRevisions)), writtenAt };
  }

  /** `known` is a line that was written together with the removal, and so knows of it. */
  private async brokenInHistory(claim: Claim<Value>, isVague: boolean): Promise<Untrue<Value> | 'known' | undefined> {
    const lookBack = LOOK_BACK[isVague ? 'vague' : this.repo.change ? 'onChange' : 'inAudit'];
    const period = await this.pastOf(claim, lookBack);
    const breach = await this.kind.trace(claim, period, this.repo);
    const place = breach ? period.revisions.indexOf(breach.revision) : Infinity;
    if (!breach || place > period.writtenAt + lookBack) return undefined;
    return place === period.writtenAt && !claim.isLiteral ? 'known' : ((await this.rule(claim, breach)) ?? 'known');
  }

  /** Whoever wrote a line since the removal, and spoke of the past in it, knew that the thing is gone. */
  private async tellsOf({ revision }: Breach, { at, isLiteral }: Claim<Value>): Promise<boolean> {
    if (isLiteral || !this.document.recallsPast(at)) return false;
    const line = textAt(this.document.text, this.document.unitAt(at.start)).trim();
    return !(await textBefore(this.subject)(revision)).includes(line);
  }

  private async rule(claim: Claim<Value>, breach: Breach): Promise<Untrue<Value> | undefined> {
    if (await this.tellsOf(breach, claim)) return undefined;
    const ruling = await breach.ruling(() => this.pastOf(claim, 0));
    if (!ruling || (ruling.rule.category === 'reread' && !this.repo.change)) return undefined;
    if (ruling.successor !== undefined && this.document.isNamedNear(claim.at, ruling.successor)) return undefined;
    return { claim, ruling, cause: `${ruling.rule.id} ${breach.what}` };
  }
}

const MAX_READINGS = 10;

/** The edits after which the claim in their place is true. */
async function verified<Value>(
  edits: readonly Edit[],
  kind: ClaimKind<Value>,
  subject: ClaimSubject,
): Promise<Set<Edit>> {
  const ordered = edits
    .toSorted((a, b) => a.start - b.start)
    .filter((edit, index, all) => edit.start >= (all[index - 1]?.end ?? 0));
  if (ordered.length === 0) return new Set();
  const text = applyEdits(subject.file.text, [ordered]);
  let shift = 0;
  const spans = ordered.map(({ start, end, text: { length } }) => ({
    start: start + shift,
    end: end + (shift += length - (end - start)),
  }));
  const document = await Document.read(subject, text, (part) => overlaps(spans, part));
  const claims = [...(await kind.extract(document, () => Promise.resolve([])))].sort((a, b) => a.at.start - b.at.start);
  const starts = claims.map(({ at }) => at);
  const holds = spans.map(async ({ start, end }) => {
    // Words are read in several ways, so any claim counts that spans the edit, but for the quotes around it.
    const last = indexAt(starts, start + "'./".length);
    const spanning = claims.slice(Math.max(0, last - MAX_READINGS), last + 1).filter(({ at }) => at.end >= end - 1);
    const truths = await Promise.all(spanning.map((claim) => kind.evaluate(claim, subject.run.repo)));
    // A path that is written without its start is doubtful even when it is right.
    return truths.some(({ is }) => is === 'true' || is === 'doubtful');
  });
  const answers = await Promise.all(holds);
  return new Set(ordered.filter((_, index) => answers[index]));
}

/** One thing is one problem on a line, however often the line names it. */
async function toProblems<Value>(
  found: readonly Untrue<Value>[],
  kind: ClaimKind<Value>,
  document: Document,
  subject: ClaimSubject,
): Promise<Judged[]> {
  const { file } = subject;
  const edits = subject.document.isSealed ? [] : found.flatMap(({ ruling }) => ruling.edit ?? []);
  const safe = await verified(edits, kind, subject);
  const canBeWritten = isDecodedWhole(file.bytes, file.text);
  // A dotted name may be read as a module and as its package.
  const distinct = [...groupBy(found, ({ claim }) => claim.at.start).values()].flatMap((same) => same.slice(0, 1));
  const lines = groupBy(
    distinct,
    ({ claim, ruling, cause = ruling.message }) => `${document.unitAt(claim.at.start).start} ${cause}`,
  );
  return [...lines.values()].flatMap((same) => {
    const fix = same.flatMap(({ ruling: { edit } }) => (edit && safe.has(edit) ? edit : []));
    return same.slice(0, 1).map(({ claim: { at }, ruling: { rule, message, recovery, stage, likelihood }, cause }) => {
      const problem = { message, recovery, stage, likelihood, cause, at };
      if (fix.length < same.length) return { rule, problem };
      return { rule, problem: canBeWritten ? { ...problem, fix } : { ...problem, recovery: NOT_UTF8 } };
    });
  });
}

const NOT_UTF8 =
  'Correct that line of {file} by hand: --fix cannot edit a file that is not UTF-8 without losing bytes.';

export interface Judged {
  readonly rule: RuleInfo;
  readonly problem: Problem;
}

export async function judge<Value>(kind: ClaimKind<Value>, subject: ClaimSubject): Promise<Judged[]> {
  const { file, run } = subject;
  const isAffected = kind.isMadeIn?.(subject.document) === false ? undefined : await affectedParts(subject, kind);
  if (!isAffected) return [];
  const document = await Document.read(subject, file.text, isAffected);
  const judging = new Judge(kind, document, subject);
  const claims: Claim<Value>[] = [];
  for (const claim of await kind.extract(document, judging.suspects)) {
    if (claims.push(claim) < MAX_CLAIMS) continue;
    run.note(
      `Of the things that ${mention(file.path)} names, only the first ${grouped(MAX_CLAIMS)} of each kind were checked.`,
    );
    break;
  }
  const found = (await Promise.all(claims.map((claim) => judging.judge(claim)))).filter((each) => each !== undefined);
  return toProblems(found, kind, document, subject);
}

/** Rules that share one look at a file. Each has what `find` found under its id. */
export function rulesOf<Subject extends ClaimSubject>(
  rules: readonly RuleInfo[],
  find: (subject: Subject) => Promise<Judged[]>,
): Rule<Subject>[] {
  const judged = oncePer(find);
  return [...new Set(rules)].map((rule) => ({
    ...rule,
    checksUntouched: true,
    check: async (subject) =>
      (await judged(subject)).filter((each) => each.rule === rule).map(({ problem }) => problem),
  }));
}
