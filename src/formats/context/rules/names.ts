import type { Problem } from '../../../model/legacy.js';
import { baseName, siblingOf } from '../../../text/paths.js';
import { SKILL_FILE } from '../read/conventions.js';
import { CONTEXT_RULES } from './examples.js';
import type { Tree } from '../../../context/health/tree.js';

const ROOT_NAMES = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'];

function intendedName(path: string): [name: string, why: string] | undefined {
  const name = baseName(path);
  if (/^readme\./i.test(name)) return undefined;
  if (/(?:^|\/)\.cursor\/rules\/.*\.md$/.test(path))
    return [`${name}c`, 'Cursor loads only .mdc files from .cursor/rules'];
  if (/^\.[\w-]+\/skills\/[^/]+\/skill\.md$/i.test(path) && name !== SKILL_FILE)
    return [SKILL_FILE, `a skill's file is ${SKILL_FILE}`];
  if (/^\.github\/instructions\/.*\.md$/.test(path)) {
    return [name.replace(/\.md$/, '.instructions.md'), 'Copilot loads only files that end in .instructions.md'];
  }
  // Elsewhere, agents.md is as likely to be a page of the docs.
  const cased = ROOT_NAMES.find((each) => each.toLowerCase() === path.toLowerCase() && each !== path);
  return cased ? [cased, `where case matters, agents look only for ${cased}`] : undefined;
}

/** For a file that is not context, but was meant to be. */
export function misnamed(path: string, tree: Tree): Problem | undefined {
  const [name, why] = intendedName(path) ?? [];
  const isBeside = (sibling: string): boolean => tree.kindOf(siblingOf(path, sibling)) !== undefined;
  // A rule that is a directory may have other pages in it.
  if (!name || isBeside(name) || isBeside('RULE.md')) return undefined;
  return {
    rule: CONTEXT_RULES.misnamed,
    message: `no agent loads this file: ${why ?? ''}`,
    rename: name,
  };
}
