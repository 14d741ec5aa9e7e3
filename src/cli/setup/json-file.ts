// Edits a user's JSON in place, so that its comments, order and layout stay.
import {
  applyEdits,
  type Edit,
  findNodeAtLocation,
  format,
  type FormattingOptions,
  type JSONPath,
  modify,
  type Node,
} from 'jsonc-parser';
import { parseJson } from '../../parse/json.js';
import { lineEndOf, lineNumberAt } from '../../text/lines.js';
import { mention } from '../../text/phrases.js';
import { leftAlone, type ProjectFile } from './plan.js';

/** What may follow a last member on its line: a comma and a comment. */
const REST_OF_LINE = /^[ \t]*(,)?[ \t]*(?:\/\/.*|\/\*.*\*\/[ \t]*)?(?=[\r\n])/;

/**
 * Starts an added member on the next line. Left to itself, the library would lay out the member before it again, and
 * take that one's comment away from it. Undefined for any other edit.
 */
function onNewLine(text: string, { offset, content }: Edit, options: FormattingOptions): string | undefined {
  const [rest, comma] = REST_OF_LINE.exec(text.slice(offset)) ?? [];
  if (!content.startsWith(',') || rest === undefined) return undefined;
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset - 1) + 1))?.[0] ?? '';
  const member = content.slice(1);
  const lines = applyEdits(member, format(member, undefined, options)).replace(/^(?=.)/gm, indent);
  return text.slice(0, offset) + (comma ? '' : ',') + rest + lineEndOf(text) + lines + text.slice(offset + rest.length);
}

export class JsonFile {
  /** The text, with the edits so far. */
  text: string;
  private readonly original: string;
  private readonly root: Node;

  constructor(readonly file: ProjectFile) {
    this.text = this.original = file.text?.trim() ? file.text : '{}\n';
    const parsed = parseJson(this.original);
    if ('problem' in parsed) throw this.refusal(parsed.problem.at?.start ?? 0, parsed.problem.message);
    this.root = parsed.root;
  }

  get isEdited(): boolean {
    return this.text !== this.original;
  }

  /** What the file held there before any edit. A value of another type, there or above, is an error. */
  find(path: JSONPath, type: Node['type']): Node | undefined {
    if (path.length > 0 && !this.find(path.slice(0, -1), 'object')) return undefined;
    const node = findNodeAtLocation(this.root, path);
    if (node && node.type !== type) {
      throw this.refusal(node.offset, `${path.join('.') || 'the top level'} must be a JSON ${type}`);
    }
    return node;
  }

  /** An index of -1 adds to the end of a list. */
  set(path: JSONPath, value: unknown): void {
    const { text } = this;
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length, eol: lineEndOf(text) };
    const [plain] = modify(text, path, value, {});
    const added = plain && onNewLine(text, plain, formattingOptions);
    this.text = added ?? applyEdits(text, modify(text, path, value, { formattingOptions }));
  }

  private refusal(offset: number, reason: string): Error {
    const column = offset - this.original.slice(0, offset).lastIndexOf('\n');
    return leftAlone(`${mention(this.file.path)}:${lineNumberAt(this.original, offset)}:${column}`, reason);
  }
}
