import type { CheckSummary, Chosen, Format, SourceFile } from '../../model/format.js';
import { MAX_EXPORT_BYTES } from '../../model/limits.js';
import type { Run } from '../../model/run.js';
import { openText } from '../../parse/open.js';
import { oncePer } from '../../text/lazy.js';
import { brief, grouped, plural, quote } from '../../text/phrases.js';
import { OLDEST_MAJOR } from './catalog/index.js';
import { isXml, mayBeExport, startsAsExport, suffixOf } from './recognise.js';
import { outsideCalls } from './read/calls.js';
import { contentsOf, placeOf, stepName } from './read/describe.js';
import { type Export, isOlderThanCatalog, nameOf, readExport } from './read/export.js';
import { callersOfLostTasks } from './read/lost-tasks.js';
import { EXPORT_RULES } from './rules/index.js';
import { notAnExport } from './rules/xml.js';
import type { ExportSubject } from './subject.js';

const CHECKS = ['xml', 'structure', 'actions', 'arguments', 'variables', 'flow', 'references', 'safety'];

/** A report has room for no more. */
const MAX_DIFFS = 20;

const diffsMade = oncePer((run: Run) => ({ count: run.intent.wantsDiffs ? 0 : Infinity }));

async function diffOf(file: SourceFile, run: Run): Promise<string | undefined> {
  const { path, status } = file;
  if ((status !== 'added' && status !== 'modified') || ++diffsMade(run).count > MAX_DIFFS) return undefined;
  const [before] = status === 'modified' ? await run.repo.before.readBytes([{ path, maxBytes: MAX_EXPORT_BYTES }]) : [];
  const { diffListings } = await import('./listing/diff.js');
  return diffListings(before && openText(before, MAX_EXPORT_BYTES), file);
}

const MAX_NAMES = 3;

function referencesDetail(data: Export): string {
  const names = [...new Set(outsideCalls(data).map(({ name }) => name))];
  if (names.length === 0) return 'every task, profile and scene that it lists or runs is in the file';
  const shown = names.slice(0, MAX_NAMES).map((name) => quote(name));
  const more = names.length > MAX_NAMES ? ` and ${grouped(names.length - MAX_NAMES)} more` : '';
  return `runs ${plural(names.length, 'task')} from outside this file, which the phone must have: ${shown.join(', ')}${more}`;
}

const summarise = (data: Export): CheckSummary[] => [
  { name: 'xml', detail: 'well-formed, with a TaskerData root' },
  { name: 'structure', detail: `${contentsOf(data)}; the suffix, ids and sr attributes agree` },
  {
    name: 'actions',
    detail: `${plural(data.steps.length - data.triggers.length, 'action')}, in order, with known codes`,
  },
  {
    name: 'arguments',
    detail: isOlderThanCatalog(data)
      ? `well encoded; layouts before Tasker ${OLDEST_MAJOR} are not known`
      : 'each has the type and encoding that Tasker expects',
  },
  { name: 'variables', detail: 'names start with %' },
  { name: 'flow', detail: 'blocks and conditions are whole' },
  { name: 'references', detail: referencesDetail(data) },
  { name: 'safety', detail: 'no credential' },
];

/** Other products also use .prf.xml, .prj.xml and .scn.xml. */
const mayBeForeign = ({ path, isReliedOn, isIncluded }: Chosen): boolean =>
  !isReliedOn && !isIncluded && suffixOf(path) !== 'tsk';

export const taskerFormat: Format<ExportSubject> = {
  kind: 'tasker',
  label: 'Tasker export',
  checks: CHECKS,
  maxBytes: MAX_EXPORT_BYTES,
  faultRules: [notAnExport],
  rules: EXPORT_RULES,

  async choose(candidates, run) {
    const isIncluded = run.selection.matcher(run.config.tasker.include);
    const callers = await callersOfLostTasks(run);
    return [...candidates, ...callers].flatMap((file): Chosen | [] => {
      const { path, isReliedOn } = file;
      if (isIncluded(path)) return { ...file, certainty: 'certain', isIncluded: true };
      if (suffixOf(path) || (isReliedOn && isXml(path))) return { ...file, certainty: 'certain' };
      const startsRight = isReliedOn ? (start: string): boolean => /^\s*<[?\w]/.test(start) : startsAsExport;
      return mayBeExport(file) ? { ...file, certainty: 'possible', startsRight } : [];
    });
  },

  async read(file, run) {
    const data = readExport(file);
    if ('problem' in data) {
      if (data.isForeign && mayBeForeign(file))
        return { skipped: "another product's XML: its root is not <TaskerData>" };
      return { fault: data.problem, details: { tasks: [] } };
    }
    const subject: ExportSubject = {
      file,
      run,
      placeOf: (offset) => placeOf(subject, offset).replace(': ', ' '),
      ...data,
    };
    const tasks = data.tasks.map(({ element, actions }) => ({
      name: brief(nameOf(element), 200),
      actions: actions.map((action) => ({ code: action.code ?? null, name: stepName(action) })),
    }));
    return { subject, checks: summarise(subject), details: { tasks, diff: await diffOf(file, run) } };
  },
};
