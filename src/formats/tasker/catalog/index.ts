// A row is `CODE Name | Type Argument name | …`, with the arguments in order from arg0, or `| ?` if they are unknown.
// A type is an XML element (Str, Int, App, Img, Bundle), Bool (an Int that is a switch) or Var (a Str that names a
// variable). `Str/Int` gives the element that Tasker 4 used after the slash. docs/tasker.md credits the sources.
import { lazy } from '../../../text/lazy.js';
import { ACTIONS } from './actions.js';
import { choicesOf } from './choices.js';
import { EVENTS } from './events.js';
import { STATES } from './states.js';

/** The newest Tasker that the catalog describes. */
export const CATALOG_VERSION = [6, 7] as const;
export const OLDEST_MAJOR = 5;

export const CODE = {
  waitUntil: 35,
  if: 37,
  endIf: 38,
  for: 39,
  endFor: 40,
  else: 43,
  javaScriptlet: 129,
  performTask: 130,
  goto: 135,
  stop: 137,
  editTask: 142,
  anchor: 300,
  arrayClear: 357,
  variableSet: 547,
  flash: 548,
  variableClear: 549,
  menu: 551,
  plugin: 1000,
} as const;

export const VARIABLE_VALUE_STATE = 165;

export type StepKind = 'Action' | 'Event' | 'State';

export interface ArgumentSpec {
  readonly name: string;
  readonly element: string;
  readonly formerElement: string | undefined;
  readonly isSwitch: boolean;
  readonly namesVariable: boolean;
  /** The editor's names for the values of an Int, from 0, where they are known. */
  readonly choices: readonly string[] | undefined;
}

export interface Spec {
  readonly kind: StepKind;
  readonly code: number;
  readonly name: string;
  readonly args: readonly ArgumentSpec[] | undefined;
}

const TABLES: Record<StepKind, string> = { Action: ACTIONS, Event: EVENTS, State: STATES };

function splitFirstWord(cell: string): [string, string] {
  const space = cell.indexOf(' ');
  return [cell.slice(0, space), cell.slice(space + 1)];
}

function parseArgument(cell: string, step: string): ArgumentSpec {
  const [types, name] = splitFirstWord(cell);
  const [type = '', formerElement] = types.split('/');
  const [isSwitch, namesVariable] = [type === 'Bool', type === 'Var'];
  const element = isSwitch ? 'Int' : namesVariable ? 'Str' : type;
  return { name, element, formerElement, isSwitch, namesVariable, choices: choicesOf(step, type, name) };
}

function parseRow(kind: StepKind, row: string): Spec {
  const [head = '', ...cells] = row.split(' | ');
  const [code, name] = splitFirstWord(head);
  const args = cells[0] === '?' ? undefined : cells.map((cell) => parseArgument(cell, `${kind} ${code}`));
  return { kind, code: Number(code), name, args };
}

const parsed: Record<StepKind, Map<number, Spec | undefined>> = {
  Action: new Map(),
  Event: new Map(),
  State: new Map(),
};

/** Parses only the rows that are asked for. */
export function lookUp(kind: StepKind, code: number): Spec | undefined {
  if (!parsed[kind].has(code)) {
    const table = TABLES[kind];
    const start = table.indexOf(`\n${code} `) + 1;
    parsed[kind].set(code, start > 0 ? parseRow(kind, table.slice(start, table.indexOf('\n', start))) : undefined);
  }
  return parsed[kind].get(code);
}

export const actionNames = lazy(() =>
  [...ACTIONS.matchAll(/^(\d+) ([^|\n(][^|\n]*)/gm)].map(([, code, name = '']) => ({
    code: Number(code),
    name: name.trim(),
  })),
);

export const allSpecs = lazy((): readonly Spec[] =>
  (['Action', 'Event', 'State'] as const).flatMap((kind) =>
    TABLES[kind]
      .trim()
      .split('\n')
      .map((row) => parseRow(kind, row)),
  ),
);
