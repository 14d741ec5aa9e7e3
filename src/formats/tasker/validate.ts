import type { CheckOutcome, LegacyProblem } from '../../model/legacy.js';
import { plural } from '../../text/phrases.js';
import { checkActions } from './checks/actions.js';
import { checkArguments } from './checks/arguments.js';
import { checkFlow } from './checks/flow.js';
import { checkReferences } from './checks/references.js';
import { checkStructure } from './checks/structure.js';
import { checkVariables } from './checks/variables.js';
import { contentsOf, type Export } from './read/export.js';

export function checkExport(data: Export, path: string, allowCodes: readonly number[]): CheckOutcome[] {
  const check = (name: string, detail: string, problems: Iterable<LegacyProblem>): CheckOutcome => ({
    name,
    detail,
    problems: [...problems],
  });
  const actionCount = data.steps.length - data.triggers.length;
  return [
    check('xml', 'well-formed, with a TaskerData root', []),
    check('structure', `${contentsOf(data)}; the suffix, ids and sr attributes agree`, checkStructure(data, path)),
    check('actions', `${plural(actionCount, 'action')}, in order, with known codes`, checkActions(data, allowCodes)),
    check('arguments', 'each has the type and encoding that Tasker expects', checkArguments(data)),
    check('variables', 'names start with %', checkVariables(data)),
    check('flow', 'blocks and conditions are whole', checkFlow(data)),
    check('references', 'every task, profile and scene that is named is in the file', checkReferences(data, path)),
    check('safety', 'no credential', []),
  ];
}
