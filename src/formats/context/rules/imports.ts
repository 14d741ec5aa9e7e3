import { LIST_MARKER, scanMarkdown } from '../../../parse/line-scanner.js';
import type { Problem, Span } from '../../../model/legacy.js';
import { baseName, directoryOf, resolveWithin } from '../../../text/paths.js';
import { quote } from '../../../text/phrases.js';
import { CONTEXT_RULES } from './examples.js';
import { namedTarget } from './links.js';
import { type HealthRule, mayExist, type TextFile, type Tree } from '../../../context/health/tree.js';

interface Import {
  readonly written: string;
  /** Relative to the root; undefined if it leads out of the repository. */
  readonly target: string | undefined;
  readonly at: Span;
  /** A colon or comma that agents take as part of the path. */
  readonly trailing: string | undefined;
}

const CAN_IMPORT = /(?:^|\/)(?:CLAUDE|AGENTS|GEMINI|QWEN)(?:\.\w+)?\.md$|(?:^|\/)\.claude\/rules\/.*\.md$/;
/** Anything else after an @ may be a person, an npm scope or a decorator. */
const LOOKS_LIKE_PATH = /^\.\.?\/|\.(?:mdc?|txt)$|^[\w.-]+\.(?:json|ya?ml|toml)$/;

function importsOf({ path, text }: TextFile, tree: Tree): Import[] {
  const isInDirectory = (written: string): boolean =>
    /\/.*\.\w+$/.test(written) &&
    !written.startsWith('/') &&
    tree.kindOf(resolveWithin(directoryOf(path), written.split('/', 1).join('')) ?? '/') === 'directory';
  if (!text.includes('@')) return [];
  return scanMarkdown(text).flatMap((line) => {
    // An indented or quoted line may be code.
    const mayBeCode = /^(?: {4}|\t|\s*>)/.test(line.text) && !LIST_MARKER.test(line.text);
    if ((line.kind !== 'text' && line.kind !== 'heading') || mayBeCode) return [];
    const prose = line.text.replace(/``.{0,500}?``|`[^`]{0,500}`/g, (code) => ' '.repeat(code.length));
    return [...prose.matchAll(/(?<!\S)@((?:\\ |\S){1,300})/g)].flatMap(({ 0: whole, 1: word = '', index }) => {
      const written = word.replace(/#.*|[.,:;!?)*_]+$/, '').replaceAll('\\ ', ' ');
      if (!(LOOKS_LIKE_PATH.test(written) || isInDirectory(written)) || /^~|[*<>{}[\]$]/.test(written)) return [];
      const at = { start: line.start + index, end: line.start + index + whole.length };
      return {
        written,
        target: resolveWithin(directoryOf(path), written),
        at,
        trailing: /^[^#]*([:,])$/.exec(word)?.[1],
      };
    });
  });
}

/** More than this in one file is not a list of imports. */
const MAX_IMPORTS = 200;

export const deadImport: HealthRule = async (file, tree) => {
  if (file.kind !== 'file' || !CAN_IMPORT.test(file.path)) return [];
  const rule = CONTEXT_RULES.deadImport;
  const problems: Problem[] = [];
  for (const { written, target, at, trailing } of importsOf(file, tree).slice(0, MAX_IMPORTS)) {
    if (target === undefined) continue;
    if (!(await mayExist(target, tree))) {
      const hint = tree.kindOf(written) ? `; an import is relative to the file that it is in, not to the root` : '';
      problems.push({ rule, message: `imports ${quote(written)}, which does not exist${hint}`, at });
    } else if (trailing) {
      const message = `the "${trailing}" after the import of ${quote(written)} is read as part of the path`;
      problems.push({ rule, message, at, recovery: 'Put a space after the import in {file}.' });
    }
  }
  return problems;
};

/** Claude Code follows imports this far. */
const MAX_HOPS = 4;

async function reaches(start: TextFile, wanted: string, tree: Tree): Promise<boolean> {
  let files = [start];
  for (let hop = 0; hop < MAX_HOPS; hop += 1) {
    const targets = new Set(
      files.flatMap((file) => [namedTarget(file), ...importsOf(file, tree).map(({ target }) => target)]),
    );
    if (targets.has(wanted)) return true;
    files = await tree.read(
      [...targets]
        .flatMap((path) => (path?.endsWith('.md') && tree.kindOf(path) === 'file' ? path : []))
        .slice(0, MAX_IMPORTS),
    );
  }
  return false;
}

export const shadowedAgents: HealthRule = async (file, tree) => {
  if (file.kind !== 'file' || baseName(file.path) !== 'CLAUDE.md') return [];
  const sibling = file.path.replace(/CLAUDE\.md$/, 'AGENTS.md');
  const [agents] = tree.kindOf(sibling) === 'file' ? await tree.read([sibling]) : [];
  if (!agents || agents.text.trim() === '' || agents.text === file.text) return [];
  if ((await reaches(file, agents.path, tree)) || (await reaches(agents, file.path, tree))) return [];
  const hint = /\]\((?:\.\/)?AGENTS\.md\)/.test(file.text) ? '; a Markdown link is not an import' : '';
  const message = `Claude Code reads this file in place of the AGENTS.md beside it, which it does not import${hint}`;
  return [{ rule: CONTEXT_RULES.shadowedAgents, message }];
};
