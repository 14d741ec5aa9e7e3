// XML for a step, laid out as a device writes it.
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

export const takesCondition = ({ kind, code }: Spec): boolean =>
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
