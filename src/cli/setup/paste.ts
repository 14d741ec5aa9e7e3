// Lines for the user to paste into a config. They never repeat a key that it has, which would drop what is under it.
import { isCollection, isMap, isNode, isScalar, isSeq, type Pair, parseDocument, stringify } from 'yaml';
import { lineNumberAt } from '../../text/lines.js';
import { mention } from '../../text/phrases.js';
import { JsonFile } from './json-file.js';
import { leftAlone, type ProjectFile } from './plan.js';

export interface Paste {
  readonly where: string;
  readonly lines: string;
}

/** Members, or items, for the collection that `keys` lead to. */
export interface Addition {
  readonly keys: readonly string[];
  readonly value: object;
}

const AT_THE_END = 'at the end';

/** The addition, nested in the keys on its path that the file does not have yet. */
const below = ({ keys, value }: Addition, depth: number): object =>
  keys.slice(depth).reduceRight((inner, key) => ({ [key]: inner }), value);

const asYaml = (addition: Addition, depth = 0): string => stringify(below(addition, depth), { lineWidth: 0 }).trimEnd();

const columnAt = (text: string, offset: number): number => offset - text.slice(0, offset).lastIndexOf('\n') - 1;

/** JSON is also how YAML is written between brackets. */
function insideBracket(text: string, offset: number, value: object, hasMembers: boolean): Paste {
  const members = JSON.stringify(value, null, 2).split('\n').slice(1, -1).join('\n');
  const indent = /^[ \t]*/.exec(text.slice(offset - columnAt(text, offset)))?.[0] ?? '';
  return {
    where: `right after the ${text.charAt(offset)} at line ${lineNumberAt(text, offset)}, column ${columnAt(text, offset) + 1}`,
    lines: members.replace(/^/gm, indent) + (hasMembers ? ',' : ''),
  };
}

export function pasteIntoJson(file: ProjectFile, addition: Addition): Paste {
  const json = new JsonFile(file);
  const paths = [[], ...addition.keys.map((_, index) => addition.keys.slice(0, index + 1))];
  const nodes = paths.flatMap((path) => json.find(path, 'object') ?? []);
  const deepest = nodes.at(-1);
  if (!deepest || !file.text?.trim()) return { where: AT_THE_END, lines: JSON.stringify(below(addition, 0), null, 2) };
  return insideBracket(json.text, deepest.offset, below(addition, nodes.length - 1), Boolean(deepest.children?.length));
}

export function pasteIntoYaml({ path, text = '' }: ProjectFile, addition: Addition): Paste {
  const { contents, errors } = parseDocument(text, { prettyErrors: false });
  const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
  const [error] = errors;
  if (error)
    throw leftAlone(`${mention(path)}:${lineNumberAt(text, error.pos[0])}`, `not valid YAML: ${error.message}`);

  const found: Pair[] = [];
  let node: unknown = contents;
  for (const name of addition.keys) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === name) : undefined;
    if (!pair) break;
    found.push(pair);
    node = pair.value;
  }
  if (isCollection(node) && node.flow) {
    return insideBracket(text, startOf(node), below(addition, found.length), node.items.length > 0);
  }
  const last = found.at(-1);
  if (!last) return { where: AT_THE_END, lines: asYaml(addition) };
  const firstMember = isMap(node) ? node.items[0]?.key : isSeq(node) ? node : undefined;
  const indent = firstMember ? columnAt(text, startOf(firstMember)) : columnAt(text, startOf(last.key)) + 2;
  return {
    where: `right under "${addition.keys[found.length - 1] ?? ''}:" on line ${lineNumberAt(text, startOf(last.key))}`,
    lines: asYaml(addition, found.length).replace(/^/gm, ' '.repeat(indent)),
  };
}

/** A table of its own can go anywhere. `value` holds tables of strings. */
export function pasteIntoToml({ keys, value }: Addition): Paste {
  const lines = Object.entries(value).flatMap(([name, table]: [string, object]) => [
    `[${[...keys, name].join('.')}]`,
    ...Object.entries(table).map(([key, text]) => `${key} = ${JSON.stringify(text)}`),
  ]);
  return { where: AT_THE_END, lines: lines.join('\n') };
}
