import { bystandersAmong, type Format } from '../../model/format.js';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import type { Entry } from '../../model/snapshot.js';
import { foreignDirectory } from '../../text/paths.js';
import { isGuidance } from './names.js';
import { contextPathsOf, entriesOf } from './read/listing.js';
import { HEALTH_RULES, NEAR_MISS_RULES } from './rules/index.js';
import type { ContextSubject } from './subject.js';

const CHECKS = [
  { name: 'health', detail: 'agents can load it' },
  { name: 'structure', detail: 'no merge conflict' },
  { name: 'safety', detail: 'no key or hidden text' },
];

const speaksToAgent = ({ path, kind }: Entry): boolean => isGuidance(path) || kind === 'symlink';

export const contextFormat: Format<ContextSubject> = {
  kind: 'context',
  label: 'context file',
  checks: CHECKS.map(({ name }) => name),
  maxBytes: MAX_TEXT_BYTES,
  readsLinks: true,
  findingsOnly: true,
  rules: HEALTH_RULES,
  repositoryRules: NEAR_MISS_RULES,

  async claim(candidates, run) {
    const context = await contextPathsOf(run);
    const untouched =
      run.snapshot.deleted.length > 0 ? (await entriesOf(run)).filter(({ path }) => context.has(path)) : [];
    return (
      [...candidates, ...bystandersAmong(untouched.filter(speaksToAgent), run)]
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
    const { fault, text, certainty, isReliedOn } = file;
    if (!fault || fault.ruleId === 'file/empty') return { subject: { file, text, run }, checks: CHECKS };
    if (isReliedOn && fault.ruleId !== 'file/too-large') return { fault };
    // A skill may hold pictures and archives.
    return certainty === 'certain' ? { skipped: fault.message } : undefined;
  },
};

export { listContext } from './read/listing.js';
