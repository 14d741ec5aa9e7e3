import type { Repo, TextFile, Tree } from '../../../model/repo.js';
import { defineRule, type Problem } from '../../../model/rule.js';
import { readHistoryOf } from '../../../references/earlier-text.js';
import { newNameOf, removalOf } from '../../../references/removals.js';
import { whoDid } from '../../../references/rules/wording.js';
import type { Span } from '../../../text/lines.js';
import { baseName, directoryOf, relativeTo, siblingOf } from '../../../text/paths.js';
import { isPlainPath, mention, quote } from '../../../text/phrases.js';
import { substanceOf } from '../read/copies.js';
import { canImport, importsOf, MAX_IMPORTS } from '../read/imports.js';
import { brokenPointers, type ContextSubject, mayExist } from '../subject.js';
import { claude } from './examples.js';
import { namedTarget } from './links.js';

/** `gone` is the missing file, and how the import writes it. */
type DeadImport = Problem & { readonly gone?: { target: string; written: string; at: Span } };

async function deadImportsOf(file: TextFile, tree: Tree, repo: Repo): Promise<DeadImport[]> {
  const problems: DeadImport[] = [];
  for (const { written, target, at, trailing } of await importsOf(file, tree)) {
    if (target === undefined) continue;
    if (!(await mayExist(target, tree, repo))) {
      const hint = tree.kindOf(written) ? `; an import is relative to the file that it is in, not to the root` : '';
      problems.push({
        message: `imports ${quote(written)}, which does not exist${hint}`,
        at,
        gone: { target, written, at },
      });
    } else if (trailing) {
      const message = `the "${trailing}" after the import of ${quote(written)} is read as part of the path`;
      problems.push({ message, at, recovery: 'Put a space after the import in {file}.' });
    }
  }
  return problems;
}

/** Adds the new name and the fix, if git knows where the file went. */
async function withNewName({ gone, ...problem }: DeadImport, { file, run }: ContextSubject): Promise<Problem> {
  const removal = gone && removalOf([gone.target], run);
  const newName = removal && (await newNameOf(run)(removal));
  if (!gone || !removal || newName === undefined) return problem;
  const { written, at } = gone;
  const relative = relativeTo(directoryOf(file.path), newName);
  const text = written.startsWith('./') && !relative.startsWith('../') ? `./${relative}` : relative;
  const start = at.start + '@'.length;
  const isSafe = isPlainPath(text) && file.text.startsWith(written, start);
  return {
    ...problem,
    message: `imports ${quote(written)}, which ${whoDid(removal.step, 'rename')} to ${mention(newName)}`,
    fix: isSafe ? [{ start, end: start + written.length, text }] : undefined,
  };
}

export const deadImport = defineRule<ContextSubject>({
  id: 'context/dead-import',
  group: 'health',
  severity: 'warning',
  reason: 'An @import that names no file, or has a colon or comma stuck to it, loads nothing.',
  recovery: 'Correct or remove the import in {file}. If it is not meant as one, put it in backticks.',
  bad: () => claude('@AGENTS.md\nSee @docs/missing.md'),
  good: () => claude('@AGENTS.md\nAsk @octocat'),
  checksBystanders: true,
  async check(subject) {
    const { file, run } = subject;
    if (file.kind !== 'file' || !canImport(file.path) || !file.text.includes('@')) return [];
    const dead = await brokenPointers(subject, (tree) => deadImportsOf(file, tree, run.repo));
    if (dead.some(({ gone }) => gone)) await readHistoryOf(subject);
    return Promise.all(dead.map((each) => withNewName(each, subject)));
  },
});

/** Claude Code follows imports this far. */
const MAX_HOPS = 4;

async function reaches(start: TextFile, wanted: string, repo: Repo): Promise<boolean> {
  const tree = await repo.tree();
  let files = [start];
  for (let hop = 0; hop < MAX_HOPS; hop += 1) {
    const imports = (await Promise.all(files.map((file) => importsOf(file, tree)))).flat();
    const targets = new Set([...files.map(namedTarget), ...imports.map(({ target }) => target)]);
    if (targets.has(wanted)) return true;
    const pages = [...targets].flatMap((path) => (path?.endsWith('.md') && tree.kindOf(path) === 'file' ? path : []));
    files = (await Promise.all(pages.slice(0, MAX_IMPORTS).map((path) => repo.read(path)))).filter(
      (file) => file !== undefined,
    );
  }
  return false;
}

/** A shorter CLAUDE.md that names AGENTS.md is there to pass it on. */
const MIN_OWN_GUIDANCE = 1000;

/** CLAUDE.md holds all of AGENTS.md, or their author knows of both and gave Claude Code guidance of its own. */
const isDeliberate = (claudeText: string, agentsText: string): boolean =>
  `\n${substanceOf(claudeText)}\n`.includes(`\n${substanceOf(agentsText)}\n`) ||
  (claudeText.length >= MIN_OWN_GUIDANCE && (claudeText.includes('AGENTS.md') || agentsText.includes('CLAUDE.md')));

export const shadowedAgents = defineRule<ContextSubject>({
  id: 'context/agents-not-imported',
  group: 'health',
  severity: 'notice',
  reason: 'Claude Code reads AGENTS.md only where there is no CLAUDE.md. That may be what you want.',
  recovery: 'Add a line @AGENTS.md to {file} if Claude Code should read both.',
  bad: () => claude('See [AGENTS.md](AGENTS.md)'),
  good: () => claude('@AGENTS.md'),
  async check({ file, run: { repo } }) {
    if (file.kind !== 'file' || baseName(file.path) !== 'CLAUDE.md') return [];
    const sibling = siblingOf(file.path, 'AGENTS.md');
    const agents = (await repo.tree()).kindOf(sibling) === 'file' ? await repo.read(sibling) : undefined;
    if (!agents || agents.text.trim() === '' || isDeliberate(file.text, agents.text)) return [];
    if ((await reaches(file, agents.path, repo)) || (await reaches(agents, file.path, repo))) return [];
    const hint = /\]\((?:\.\/)?AGENTS\.md\)/.test(file.text) ? '; a Markdown link is not an import' : '';
    return [
      { message: `Claude Code reads this file in place of the AGENTS.md beside it, which it does not import${hint}` },
    ];
  },
});
