import { untouchedAmong, type Format } from '../../model/format.js';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import type { Entry } from '../../model/snapshot.js';
import { CLAIM_RULES } from '../../claims/rules.js';
import { type ClaimSubject, REFERENCES_CHECK, syntaxOf } from '../../claims/subject.js';
import { conflictMarkersRule } from '../../safety/conflict-markers.js';
import { hiddenTextRule, secretRule } from '../../safety/rules.js';
import { foreignDirectory } from '../../text/paths.js';
import { isGuidance } from './names.js';
import { canImport } from './read/imports.js';
import { linkTargets } from './read/link-targets.js';
import { contextPathsOf } from './read/listing.js';
import { HEALTH_RULES, NEAR_MISS_RULES } from './rules/index.js';
import type { ContextSubject } from './subject.js';

const CHECKS = [
  { name: 'health', detail: 'agents can load it' },
  { name: 'structure', detail: 'no merge conflict' },
  { name: 'safety', detail: 'no key or hidden text' },
];

const speaksToAgent = ({ path, kind }: Entry): boolean => isGuidance(path) || kind === 'symlink';

export const contextFormat: Format<ContextSubject & ClaimSubject> = {
  kind: 'context',
  label: 'context file',
  checks: CHECKS.map(({ name }) => name),
  maxBytes: MAX_TEXT_BYTES,
  readsLinks: true,
  findingsOnly: true,
  checksTogether: true,
  rules: [...HEALTH_RULES, conflictMarkersRule, secretRule, hiddenTextRule, ...CLAIM_RULES],
  repositoryRules: NEAR_MISS_RULES,

  async choose(candidates, run) {
    const named = await contextPathsOf(run);
    const linked = await linkTargets(named, run);
    const context = new Set([...named, ...linked]);
    const unoffered = linked
      .filter((target) => !candidates.some(({ path }) => path === target))
      .map((path): Entry => ({ path, kind: 'file' }));
    const hasUntouched = candidates.some(({ isUntouched }) => isUntouched);
    return (
      candidates
        .concat(hasUntouched ? untouchedAmong(unoffered, run) : [])
        .filter((file) => !file.isUntouched || speaksToAgent(file))
        // A skill's fixtures are stripped with it, but they are test data.
        .filter(({ path, isReliedOn }) => context.has(path) && (isReliedOn || !foreignDirectory(path)))
        .map((file) => ({
          ...file,
          certainty: speaksToAgent(file) || file.isReliedOn ? 'certain' : 'possible',
          isIncluded: true,
        }))
    );
  },

  read(file, run) {
    const { path, kind, fault, text, certainty, isReliedOn } = file;
    if (!fault || fault.ruleId === 'file/empty') {
      const document = { syntax: syntaxOf(path), hasImports: canImport(path) };
      const checks = isGuidance(path) && kind === 'file' ? [...CHECKS, REFERENCES_CHECK] : CHECKS;
      return { subject: { file, text, run, document }, checks };
    }
    if (isReliedOn && fault.ruleId !== 'file/too-large') return { fault };
    // A skill may hold pictures and archives.
    return certainty === 'certain' ? { skipped: fault.message } : undefined;
  },
};

export { listContext } from './read/listing.js';
