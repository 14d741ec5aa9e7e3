import { defineRule, fileExample, type PlacedProblem } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import { baseName, siblingOf } from '../../../text/paths.js';
import { SKILL_FILE } from '../read/conventions.js';
import { contextPathsOf } from '../read/listing.js';
import { isInReach } from '../read/scan.js';

const ROOT_NAMES = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'];
const COPILOT_PATH = '.github/copilot-instructions.md';

function intendedName(path: string): [name: string, why: string] | undefined {
  const name = baseName(path);
  if (/^readme\./i.test(name)) return undefined;
  if (/(?:^|\/)\.cursor\/rules\/.*\.md$/.test(path))
    return [`${name}c`, 'Cursor loads only .mdc files from .cursor/rules'];
  if (/^\.[\w-]+\/skills\/[^/]+\/skill\.md$/i.test(path) && name !== SKILL_FILE)
    return [SKILL_FILE, `a skill's file is ${SKILL_FILE}`];
  if (/^\.github\/instructions\/.*\.md$/.test(path)) {
    return [name.replace(/\.md$/, '.instructions.md'), 'Copilot loads only files that end in .instructions.md'];
  }
  // Sources: icanbwell/fhir-server#2332 and microsoft/fluentui#35100.
  if (/^(?:\.github\/)?copilot[-_.]instructions\.md$/i.test(path) && path !== COPILOT_PATH) {
    return [path === name ? COPILOT_PATH : baseName(COPILOT_PATH), `Copilot looks only for ${COPILOT_PATH}`];
  }
  // Elsewhere, agents.md is as likely to be a page of the docs.
  const cased = ROOT_NAMES.find((each) => each.toLowerCase() === path.toLowerCase() && each !== path);
  return cased ? [cased, `where case matters, agents look only for ${cased}`] : undefined;
}

/** For a file that is not context, but was meant to be. */
async function misnaming(path: string, run: Run): Promise<PlacedProblem[]> {
  const [name, why] = intendedName(path) ?? [];
  if (!name || !isInReach(path, run) || ((await contextPathsOf(run)).has(path) && name !== SKILL_FILE)) return [];
  const tree = await run.repo.tree();
  // A rule that is a directory may have other pages in it.
  if ([name, 'RULE.md'].some((sibling) => tree.kindOf(siblingOf(path, sibling)) !== undefined)) return [];
  return [{ path, label: 'context file', message: `no agent loads this file: ${why ?? ''}`, rename: name }];
}

const isCached = (path: string): boolean => /^\.tessl\/(?:plugins|tiles)\//.test(path);

export const misnamed = defineRule<Run, PlacedProblem>({
  id: 'context/misnamed',
  group: 'health',
  severity: 'warning',
  reason: 'Agents match names exactly, so a wrong extension or case means that the file is never loaded.',
  recovery: 'Rename {file} to the name that its tool loads.',
  bad: () => fileExample('.cursor/rules/style.md', '# Style\n'),
  good: () => fileExample('.cursor/rules/style.mdc', '# Style\n'),
  async *check(run) {
    for (const { path } of run.repo.targets) if (intendedName(path)) yield* await misnaming(path, run);
  },
});

export const tesslCache = defineRule<Run, PlacedProblem>({
  id: 'context/tessl-cache',
  group: 'health',
  severity: 'notice',
  reason:
    ".tessl/ is Tessl's cache, so it is left out of the context. A committed cache stays in a scenario's baseline.",
  recovery: 'Add ".tessl/**" to context.include in .handoff-gate.json if scenarios should start without the cache.',
  bad: () => fileExample('.tessl/plugins/acme/style/tile.json', '{}'),
  good: () => fileExample('tessl.json', '{}'),
  needsNoEdit: true,
  async check(run) {
    if (!run.repo.targets.some(({ path }) => isCached(path)) || [...(await contextPathsOf(run))].some(isCached))
      return [];
    const message =
      "Tessl's cache is committed and is not counted as context; context.include in the config can add it";
    return [{ path: '.tessl', label: 'context file', message }];
  },
});
