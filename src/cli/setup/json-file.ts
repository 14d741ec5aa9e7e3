// Edits a user's JSON in place, so that its comments, order and layout stay.
import { applyEdits, findNodeAtLocation, type JSONPath, modify, type Node } from 'jsonc-parser';
import { parseJson } from '../../parse/json.js';
import { lineEndOf, lineNumberAt } from '../../text/lines.js';
import { mention } from '../../text/phrases.js';
import { leftAlone, type ProjectFile } from './step.js';

export class JsonFile {
  /** With the edits so far. */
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
    const indent = /^[ \t]+(?=")/m.exec(this.text)?.[0] ?? '  ';
    const isTabs = indent.startsWith('\t');
    const formattingOptions = { insertSpaces: !isTabs, tabSize: indent.length, eol: lineEndOf(this.text) };
    this.text = applyEdits(this.text, modify(this.text, path, value, { formattingOptions }));
  }

  private refusal(offset: number, reason: string): Error {
    const column = offset - this.original.slice(0, offset).lastIndexOf('\n');
    return leftAlone(`${mention(this.file.path)}:${lineNumberAt(this.original, offset)}:${column}`, reason);
  }
}
