// A handoff is often written just before the commit that makes "this is uncommitted" false.
import type { ClaimSubject } from '../../../claims/subject.js';
import { MAX_TEXT_BYTES } from '../../../model/limits.js';
import { defineRule, type Example, type Problem } from '../../../model/rule.js';
import { isBlob } from '../../../model/snapshot.js';
import { decode } from '../../../parse/decode.js';
import { type Line, linesOf } from '../../../text/lines.js';
import { baseName } from '../../../text/paths.js';
import { mention } from '../../../text/phrases.js';

const UNCOMMITTED =
  /\bun-?committed\b|\bunstaged\b|\b(?:not|n't)(?: (?:yet|been)){0,2} committed\b|\bnothing (?:is|has been) committed\b|\bneeds? (?:to be committed|committing)\b/i;
/** A denial, a condition, a standing rule, the past, or a file that is meant to stay out of git. */
const NO_CLAIM =
  /\b(?:no|nothing|zero|without|any|if|when|whether|unless|never|was|were|had|previously|check|may|might|warns?|detects?|ignored|gitignored?|intentionally|deliberately|now committed)\b(?! (?:is|has been) committed)|\bnone\b|\bdo(?:es)? ?n[o']t\b|~~|\[x\]/i;
/** It names no file, and is about the work as a whole. */
const ALL_WORK =
  /\bnothing (?:is|has been) committed\b|\b(?:everything|all(?: \w+){0,3}|(?:the|this|these)(?: session's)? (?:work|changes)|^\W*(?:changes|work))\W{1,4}(?:(?:is|are|remains?|still|currently|has|have)\W{1,4}){1,3}(?:un-?committed|not(?: (?:yet|been)){0,2} committed)\b|^\W*status\W{1,6}un-?committed/i;
const STASH =
  /\bstash@\{\d+\}|\bgit stash (?:pop|apply)\b|\b(?:is|are) (?:stashed|(?:saved )?in (?:a|the) (?:git )?stash)\b/i;
/** Steps that make a stash of their own before they apply it. */
const MAKES_A_STASH = /\bgit stash(?! (?:pop|apply|list|show|drop))/;

const MAX_SEARCHED = 400_000;
const MAX_CLAIMS = 20;
const MAX_LISTED = 30;
const MAX_CLAUSE = 1000;

const isListItem = ({ text }: Line): boolean => /^\s*(?:[-*+|]|\d+[.)]|[MAD?]{1,2}) /.test(text);

/** The list under a heading, or under a line that ends in a colon. */
function listAfter(lines: readonly Line[], index: number): Line[] {
  const indentOf = (line: Line | undefined): number => line?.text.search(/\S/) ?? 0;
  const lead = lines[index];
  if (!lead || !/^#|:\W{0,3}$/.test(lead.text)) return [];
  const following = lines.slice(index + 1, index + 1 + MAX_LISTED).filter(({ text }) => !/^\s*(?:```.*)?$/.test(text));
  const end = following.findIndex(
    (line) => !isListItem(line) || (isListItem(lead) && indentOf(line) <= indentOf(lead)),
  );
  return end === -1 ? following : following.slice(0, end);
}

async function pathsIn(text: string, { file, run }: ClaimSubject): Promise<string[]> {
  const tree = await run.repo.tree();
  const paths = (text.match(/[\w@./-]*\w\.\w+/g) ?? []).flatMap((word) => {
    const path = word.replace(/^\.\//, '');
    if (tree.kindOf(path) === 'file') return path;
    const namesakes = tree.namesakesOf(baseName(path)).filter((each) => each.endsWith(`/${path}`));
    return namesakes.length === 1 ? namesakes : [];
  });
  return [...new Set(paths)].filter((path) => path !== file.path).slice(0, MAX_LISTED);
}

/** Whether a file's edits were committed together with the handoff, or later. */
async function isCommittedToo(path: string, { file, run: { repo, intent } }: ClaimSubject): Promise<boolean> {
  if (repo.lastChanges) {
    const changes = await repo.lastChanges([file.path, path]);
    const [own, other] = [changes.get(file.path), changes.get(path)];
    return Boolean(own?.commit && other?.commit) && (other?.commitsSince ?? Infinity) <= (own?.commitsSince ?? -1);
  }
  if (!repo.targets.some((target) => target.path === path)) return false;
  if (intent.subject === 'commit') {
    // Further edits may be left out of the commit.
    const [staged, onDisk] = [await repo.read(path), repo.clone?.readFile(path, MAX_TEXT_BYTES)];
    return !isBlob(onDisk) || decode(onDisk.bytes).replaceAll('\r', '') === staged?.text.replaceAll('\r', '');
  }
  const [own, other] = await Promise.all([repo.history?.committedAt(file.path), repo.history?.committedAt(path)]);
  return own !== undefined && other !== undefined && other >= own;
}

async function committedAmong(
  clause: string,
  listed: readonly Line[],
  subject: ClaimSubject,
): Promise<string | undefined> {
  const named = await pathsIn([clause, ...listed.map(({ text }) => text.slice(0, MAX_CLAUSE))].join('\n'), subject);
  const { repo } = subject.run;
  const work = repo.targets.filter(
    ({ path, status }) => status !== 'found' && !/\.(?:md|txt)$|hand-?o|^\./i.test(path),
  );
  const paths = named.length === 0 && ALL_WORK.test(clause) ? work.slice(0, MAX_CLAIMS).map(({ path }) => path) : named;
  const answers = await Promise.all(paths.map((path) => isCommittedToo(path, subject)));
  return paths[answers.indexOf(true)];
}

const isShared = async ({ file, run: { repo, intent } }: ClaimSubject): Promise<boolean> =>
  intent.subject === 'commit' || (await repo.history?.committedAt(file.path)) !== undefined;

async function* untrueState(subject: ClaimSubject): AsyncGenerator<Problem> {
  const text = subject.file.text.slice(0, MAX_SEARCHED);
  if (subject.document.isSealed === true || (!UNCOMMITTED.test(text) && !STASH.test(text))) return;
  const spans = subject.document.current ?? [{ start: 0, end: text.length }];
  const lines = spans.flatMap(({ start, end }) => [...linesOf(text.slice(0, end), start)]);
  const placeOf = ({ start, text: own }: Line, pattern: RegExp): Problem['at'] => {
    const { index = 0, 0: words = '' } = pattern.exec(own) ?? {};
    return { start: start + index, end: start + index + words.length };
  };
  const clauseWith = (line: Line, pattern: RegExp): string | undefined =>
    pattern.test(line.text)
      ? line.text
          .slice(0, MAX_CLAUSE)
          .split(/[.;] /)
          .find((clause) => pattern.test(clause) && !NO_CLAIM.test(clause))
      : undefined;

  const claims = [...lines.entries()].filter(([, line]) => clauseWith(line, UNCOMMITTED)).slice(0, MAX_CLAIMS);
  for (const [index, line] of claims) {
    const path = await committedAmong(clauseWith(line, UNCOMMITTED) ?? '', listAfter(lines, index), subject);
    if (path === undefined) continue;
    const fact = subject.run.intent.subject === 'commit' ? 'is part of this commit' : 'has been committed';
    yield { message: `calls work uncommitted, but ${mention(path)} ${fact}`, at: placeOf(line, UNCOMMITTED) };
  }
  const stash = lines.find((line) => clauseWith(line, STASH));
  if (!stash || (MAKES_A_STASH.test(text) && !/stash@|stashed/.test(stash.text)) || !(await isShared(subject))) return;
  yield {
    message: 'points to a stash, which no other clone has',
    at: placeOf(stash, STASH),
    recovery: 'Commit the stashed work to a branch, and name that branch in {file}.',
  };
}

const commitWith = (state: string): Example => ({
  shown: `HANDOFF.md, committed together with src/search.js\n${state}`,
  files: { 'HANDOFF.md': `## Status\n\n${state}\n`, 'src/search.js': 'export {};\n' },
});

export const untrueStateRule = defineRule<ClaimSubject>({
  id: 'handoff/untrue-state',
  group: 'references',
  severity: 'warning',
  category: 'untrue',
  reason: 'Whoever takes over looks in vain for uncommitted work that is committed, or for a stash in another clone.',
  recovery: 'Say in {file} that this work is committed.',
  bad: () => commitWith('The fix in `src/search.js` is uncommitted.'),
  good: () => commitWith('The fix is in `src/search.js`.'),
  check: untrueState,
});
