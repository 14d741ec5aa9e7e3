import type { Opened } from '../../parse/open.js';
import { type CheckOutcome, type FileOutcome, type Problem, unreadChecks } from '../../model/legacy.js';
import { brief, plural } from '../../text/phrases.js';
import { credentialProblems } from '../../safety/scan.js';
import { checkActions } from './checks/actions.js';
import { checkArguments } from './checks/arguments.js';
import { checkFlow } from './checks/flow.js';
import { placeOf } from './checks/place.js';
import { checkReferences } from './checks/references.js';
import { checkStructure, suffixFor } from './checks/structure.js';
import { checkVariables } from './checks/variables.js';
import { contentsOf, type Export, nameOf, readExport, stepName } from './read/export.js';

const CHECKS = ['xml', 'structure', 'actions', 'arguments', 'variables', 'flow', 'references', 'safety'];

const leaks = (data: Export): Problem[] =>
  credentialProblems(data.text).map((problem) => ({
    ...problem,
    message: placeOf(data, problem.at.start).replace(': ', ' ') + problem.message,
  }));

/** An export that has no path is given one with the suffix that it needs. */
export function validateExport(
  givenPath: string | undefined,
  opened: Opened,
  allowCodes: readonly number[],
): FileOutcome {
  const data = readExport(opened);
  const path = givenPath ?? `export.${('problem' in data ? undefined : suffixFor(data)) ?? 'tsk'}.xml`;
  const file = {
    path,
    kind: 'tasker',
    label: 'Tasker export',
    text: 'text' in opened ? opened.text : undefined,
  } as const;
  if ('problem' in data) return { ...file, checks: unreadChecks(CHECKS, data.problem), tasks: [] };

  const check = (name: string, detail: string, problems: Iterable<Problem>): CheckOutcome => ({
    name,
    detail,
    problems: [...problems],
  });
  const actionCount = data.steps.length - data.triggers.length;
  return {
    ...file,
    checks: [
      check('xml', 'well-formed, with a TaskerData root', 'warnings' in opened ? opened.warnings : []),
      check('structure', `${contentsOf(data)}; the suffix, ids and sr attributes agree`, checkStructure(data, path)),
      check('actions', `${plural(actionCount, 'action')}, in order, with known codes`, checkActions(data, allowCodes)),
      check('arguments', 'each has the type and encoding that Tasker expects', checkArguments(data)),
      check('variables', 'names start with %', checkVariables(data)),
      check('flow', 'blocks and conditions are whole', checkFlow(data)),
      check('references', 'every task, profile and scene that is named is in the file', checkReferences(data, path)),
      check('safety', 'no credential', leaks(data)),
    ],
    tasks: data.tasks.map(({ element, actions }) => ({
      name: brief(nameOf(element), 200),
      actions: actions.map((action) => ({ code: action.code ?? null, name: stepName(action) })),
    })),
  };
}
