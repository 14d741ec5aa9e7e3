// What `explain` says about an action, event or state.
import { OPERATORS } from './choices.js';
import { type ArgumentSpec, CODE, type Spec } from './index.js';
import { sampleXml, takesCondition } from './sample.js';

interface ArgumentEntry {
  readonly sr: string;
  readonly element: string;
  readonly name: string;
  readonly values: string;
}

export interface ManualEntry {
  readonly kind: string;
  readonly code: number;
  readonly name: string;
  /** Null if they are not known. */
  readonly arguments: readonly ArgumentEntry[] | null;
  readonly notes: readonly string[];
  readonly xml: string;
}

const numbered = (names: readonly string[]): string => names.map((name, value) => `${value} ${name}`).join('; ');

function valuesOf({ element, namesVariable, choices }: ArgumentSpec): string {
  if (namesVariable) return "a variable's name, with its %";
  if (element === 'App') return 'holds <appClass>, <appPkg> and <label>';
  return choices ? numbered(choices) : '';
}

function notesOn(spec: Spec): string[] {
  const { kind, code, args } = spec;
  const notes = [
    kind === 'Action'
      ? 'Put it in a <Task>, with sr="act0" for the first action, "act1" for the next, and so on.'
      : 'Put it in a <Profile>, with sr="con0" for the first context, "con1" for the next, and so on.',
    !args && 'Its arguments are not known. Copy them from an export that Tasker made.',
    args &&
      args.length > 0 &&
      'The values below are placeholders. For a variable in an Int, put <var>%name</var> inside it in place of val.',
    takesCondition(spec) && `The numbers for <op> are: ${numbered(OPERATORS)}.`,
    code === CODE.plugin &&
      kind !== 'Event' &&
      "Only a device knows a plugin's settings, so copy the step from an export that Tasker made.",
  ];
  return notes.filter((note) => typeof note === 'string');
}

export const manualEntry = (spec: Spec): ManualEntry => ({
  kind: spec.kind.toLowerCase(),
  code: spec.code,
  name: spec.name,
  arguments:
    spec.args?.map((each, index) => ({
      sr: `arg${index}`,
      element: each.element,
      name: each.name,
      values: valuesOf(each),
    })) ?? null,
  notes: notesOn(spec),
  xml: sampleXml(spec),
});
