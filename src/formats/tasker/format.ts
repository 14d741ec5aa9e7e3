import type { Claim, Format, SourceFile } from '../../model/format.js';
import { adapted, type CheckOutcome } from '../../model/legacy.js';
import { MAX_EXPORT_BYTES } from '../../model/limits.js';
import { defineFaultRule } from '../../model/rule.js';
import type { Run } from '../../model/run.js';
import { openText } from '../../parse/open.js';
import { credentialLikeRule, secretRule } from '../../safety/rules.js';
import type { Scanned } from '../../safety/scan.js';
import { oncePer } from '../../text/lazy.js';
import { brief } from '../../text/phrases.js';
import { placeOf } from './checks/place.js';
import { diffListings } from './listing-diff.js';
import { EXPORT_SUFFIX, mayBeExport, rootName } from './names.js';
import { nameOf, readExport, stepName } from './read/export.js';
import { TASKER_RULES } from './rules/index.js';
import { checkExport } from './validate.js';

const CHECKS = ['xml', 'structure', 'actions', 'arguments', 'variables', 'flow', 'references', 'safety'];

/** A report has room for no more. */
const MAX_DIFFS = 20;

const diffsMade = oncePer((run: Run) => ({ count: run.intent.wantsDiffs ? 0 : Infinity }));

async function diffOf(file: SourceFile, run: Run): Promise<string | undefined> {
  const { path, status } = file;
  if ((status !== 'added' && status !== 'modified') || ++diffsMade(run).count > MAX_DIFFS) return undefined;
  const [before] = status === 'modified' ? await run.snapshot.readBefore([{ path, maxBytes: MAX_EXPORT_BYTES }]) : [];
  return diffListings(before && openText(before, MAX_EXPORT_BYTES), file);
}

const { notAnExport, ...others } = TASKER_RULES;

export const taskerFormat: Format<Scanned & { outcomes: readonly CheckOutcome[] }> = {
  kind: 'tasker',
  label: 'Tasker export',
  checks: CHECKS,
  maxBytes: MAX_EXPORT_BYTES,
  faultRules: [defineFaultRule(notAnExport)],
  rules: [...adapted(Object.values(others), CHECKS), secretRule, credentialLikeRule],

  claim(candidates, { config, selection }) {
    const isIncluded = selection.matcher(config.tasker.include);
    return candidates.flatMap((file): Claim | [] => {
      const { path, isReliedOn } = file;
      if (isIncluded(path)) return { ...file, certainty: 'certain', isIncluded: true };
      if (EXPORT_SUFFIX.test(path) || (isReliedOn && /\.xml$/i.test(path))) return { ...file, certainty: 'certain' };
      const startsRight = (start: string): boolean =>
        isReliedOn ? /^\s*<[?\w]/.test(start) : rootName(start) === 'TaskerData';
      return mayBeExport(file) ? { ...file, certainty: 'possible', startsRight } : [];
    });
  },

  async read(file, run) {
    const data = readExport(file);
    if ('problem' in data) return { fault: data.problem, details: { tasks: [] } };
    const outcomes = checkExport(data, file.path, run.config.tasker.allowCodes);
    const tasks = data.tasks.map(({ element, actions }) => ({
      name: brief(nameOf(element), 200),
      actions: actions.map((action) => ({ code: action.code ?? null, name: stepName(action) })),
    }));
    return {
      subject: { outcomes, text: data.text, placeOf: (offset) => placeOf(data, offset).replace(': ', ' ') },
      checks: outcomes,
      details: { tasks, diff: await diffOf(file, run) },
    };
  },
};
