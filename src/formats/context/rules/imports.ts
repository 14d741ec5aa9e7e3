// Imports that load nothing, and the one that is missing.
import type { TextFile } from '../../../model/repo.js';
import { defineRule, fileExample } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import { oncePer } from '../../../text/lazy.js';
import { baseName } from '../../../text/paths.js';
import { quote } from '../../../text/phrases.js';
import { substanceOf } from '../read/copies.js';
import { breaksImport, importsOf } from '../read/imports.js';
import { loadedFiles } from '../read/listing.js';
import { importedBy, namedInSettings } from '../read/pointers.js';
import type { ContextSubject } from '../subject.js';
import { beside, claude } from './examples.js';
import { namedTarget } from './links.js';

const readByGemini = oncePer(async (run: Run): Promise<ReadonlySet<string>> => {
  const own = (await loadedFiles(run)).filter(({ path }) => baseName(path) === 'GEMINI.md');
  const starts = [...own, ...(await namedInSettings(run)).filter(({ tool }) => tool === 'Gemini')];
  return new Set([...starts, ...(await importedBy(starts, run))].map(({ source }) => source));
});

const STYLE = { 'docs/style.md': '# Style\n' };

/** Sources: anthropics/claude-code#86060, and memoryImportProcessor.ts in google-gemini/gemini-cli. */
const importPunctuation = defineRule<ContextSubject>({
  id: 'context/import-punctuation',
  group: 'health',
  severity: 'warning',
  reason:
    'Gemini takes all up to the next space for the path of an @import, and Claude Code does so with a colon or a comma. The import then loads nothing.',
  recovery: 'Put a space after the import in {file}, or end the line with it.',
  bad: () => beside(STYLE, fileExample('GEMINI.md', 'Follow @docs/style.md.')),
  good: () => beside(STYLE, fileExample('GEMINI.md', 'Follow @docs/style.md')),
  async *check({ file, role, run }) {
    if (file.kind !== 'file' || !role.hasImports) return;
    const tree = await run.repo.tree();
    const imports = await importsOf(
      file,
      tree,
      ({ target, suffix }) => suffix !== '' && /^(?:file|symlink)$/.test(tree.kindOf(target ?? '') ?? ''),
    );
    for (const { written, suffix, at } of imports) {
      const isForAll = breaksImport(suffix, false);
      if (!isForAll && !(await readByGemini(run)).has(file.path)) continue;
      yield {
        message: `${isForAll ? 'agents read' : 'Gemini reads'} the ${quote(suffix)} after the import of ${quote(written)} as part of the path`,
        at,
      };
    }
  },
});

/** Claude Code follows imports this far. */
const MAX_HOPS = 4;

async function reaches(start: TextFile, wanted: string, run: Run): Promise<boolean> {
  const imported = await importedBy([{ path: start.path, source: start.path }], run, { maxHops: MAX_HOPS });
  return namedTarget(start) === wanted || imported.some(({ source }) => source === wanted);
}

/** A shorter CLAUDE.md that names AGENTS.md is there to pass it on. */
const MIN_OWN_GUIDANCE = 1000;

/** CLAUDE.md holds all of AGENTS.md, or their author knows of both and gave Claude Code guidance of its own. */
const isDeliberate = (claudeText: string, agentsText: string): boolean =>
  `\n${substanceOf(claudeText)}\n`.includes(`\n${substanceOf(agentsText)}\n`) ||
  (claudeText.length >= MIN_OWN_GUIDANCE && (claudeText.includes('AGENTS.md') || agentsText.includes('CLAUDE.md')));

const agentsNotImported = defineRule<ContextSubject>({
  id: 'context/agents-not-imported',
  group: 'health',
  severity: 'notice',
  reason: 'Claude Code reads AGENTS.md only where there is no CLAUDE.md. That may be what you want.',
  recovery: 'Add a line @AGENTS.md to {file} if Claude Code should read both.',
  bad: () => claude('See [AGENTS.md](AGENTS.md)'),
  good: () => claude('@AGENTS.md'),
  async *check({ file, role, run }) {
    if (file.kind !== 'file' || baseName(file.path) !== 'CLAUDE.md' || role.portableIn !== undefined) return;
    const prefix = file.path.replace(/(?:\.claude\/)?CLAUDE\.md$/, '');
    const isInside = file.path !== `${prefix}CLAUDE.md`;
    const tree = await run.repo.tree();
    if (tree.kindOf(`${prefix}AGENTS.md`) !== 'file' || (isInside && tree.kindOf(`${prefix}CLAUDE.md`))) return;
    const agents = await run.repo.read(`${prefix}AGENTS.md`);
    if (!agents || agents.text.trim() === '' || isDeliberate(file.text, agents.text)) return;
    if ((await reaches(file, agents.path, run)) || (await reaches(agents, file.path, run))) return;
    const hint = /\]\((?:\.\.?\/)?AGENTS\.md\)/.test(file.text) ? '; a Markdown link is not an import' : '';
    yield {
      message: `Claude Code reads this file in place of the AGENTS.md ${isInside ? 'above' : 'beside'} it, which it does not import${hint}`,
      recovery: isInside ? 'Add a line @../AGENTS.md to {file} if Claude Code should read both.' : undefined,
    };
  },
});

export const IMPORT_RULES = [importPunctuation, agentsNotImported];
