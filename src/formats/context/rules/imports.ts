import type { Repo, TextFile } from '../../../model/repo.js';
import { defineRule } from '../../../model/rule.js';
import { baseName, siblingOf } from '../../../text/paths.js';
import { substanceOf } from '../read/copies.js';
import { importsOf } from '../read/imports.js';
import type { ContextSubject } from '../subject.js';
import { claude } from './examples.js';
import { namedTarget } from './links.js';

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
    files = (await Promise.all(pages.map((path) => repo.read(path)))).filter((file) => file !== undefined);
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
