// What `explain` says about an action, event or state, with XML laid out as a device writes it.
import { OPERATORS } from './choices.js';
import { type ArgumentSpec, CODE, lookUp, type Spec, VARIABLE_VALUE_STATE } from './index.js';

/** For the arguments where 0 would be out of range, or surprising. */
const USUAL_NUMBERS: Readonly<Partial<Record<string, number>>> = {
  'Max Rounding Digits': 3,
  'Maximum Results': 1,
  Number: 1,
  Pitch: 5,
  Priority: 3,
  Speed: 5,
  'Timeout (Seconds)': 30,
};

const indented = (lines: readonly string[]): string[] => lines.map((line) => `\t${line}`);

const CONDITION = [
  '<ConditionList sr="if">',
  ...indented([
    '<Condition sr="c0" ve="3">',
    ...indented(['<lhs>%name</lhs>', '<op>0</op>', '<rhs>value</rhs>']),
    '</Condition>',
  ]),
  '</ConditionList>',
];

function argumentXml({ name, element, namesVariable }: ArgumentSpec, index: number): string {
  const sr = `sr="arg${index}"`;
  switch (element) {
    case 'Str':
      return namesVariable ? `<Str ${sr} ve="3">%variable${index}</Str>` : `<Str ${sr} ve="3"/>`;
    case 'Int':
      return `<Int ${sr} val="${USUAL_NUMBERS[name] ?? 0}"/>`;
    case 'Bundle':
      return `<Bundle ${sr}><Vals sr="val"/></Bundle>`;
    case 'Img':
      return `<Img ${sr} ve="2"/>`;
    default:
      return `<${element} ${sr}/>`;
  }
}

const takesCondition = ({ kind, code }: Spec): boolean =>
  kind === 'Action' ? code === CODE.if || code === CODE.waitUntil : kind === 'State' && code === VARIABLE_VALUE_STATE;

function stepXml(spec: Spec, index: number): string[] {
  const { kind, code, args = [] } = spec;
  const attributes = kind === 'Action' ? `sr="act${index}" ve="7"` : `sr="con${index}" ve="2"`;
  const body = [`<code>${code}</code>`, ...args.map(argumentXml), ...(takesCondition(spec) ? CONDITION : [])];
  return [`<${kind} ${attributes}>`, ...indented(body), `</${kind}>`];
}

const BLOCKS: readonly (readonly number[])[] = [
  [CODE.if, CODE.endIf],
  [CODE.if, CODE.else, CODE.endIf],
  [CODE.for, CODE.endFor],
];

/** An action that is part of a block comes with the rest of the block. */
export function sampleXml(spec: Spec): string {
  const block = spec.kind === 'Action' ? BLOCKS.find((codes) => codes.includes(spec.code)) : undefined;
  const specs = block?.flatMap((code) => lookUp('Action', code) ?? []) ?? [spec];
  return specs.flatMap(stepXml).join('\n');
}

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
