import type { Problem } from '../../../model/legacy.js';
import { ancestorsOf, directoryOf } from '../../../text/paths.js';
import { grouped } from '../../../text/phrases.js';
import { CONTEXT_RULES } from './examples.js';
import type { HealthRule, Tree } from '../../../context/health/tree.js';

const CODEX_BYTES = 32_768;
const WINDSURF_CHARACTERS = 12_000;

export const windsurfBudget: HealthRule = ({ path, text }) => {
  const length = /(?:^|\/)\.(?:windsurf|devin)\/rules\/|\.windsurfrules$/.test(path) ? Array.from(text).length : 0;
  if (length <= WINDSURF_CHARACTERS) return [];
  const message = `the rule has ${grouped(length)} characters; Windsurf reads ${grouped(WINDSURF_CHARACTERS)}`;
  return [{ rule: CONTEXT_RULES.overBudget, message }];
};

/** Codex joins one file from each directory, root first. The deepest file that `isHeard` accepts is told. */
export async function chainBudget(
  contextPaths: readonly string[],
  tree: Tree,
  isHeard: (path: string) => boolean,
): Promise<Map<string, Problem>> {
  const problems = new Map<string, Problem>();
  const paths = contextPaths.filter((path) => /(?:^|\/)AGENTS(?:\.override)?\.md$/.test(path));
  if (!paths.some(isHeard)) return problems;
  // In sorted order an override comes after the file that it replaces.
  const files = new Map((await tree.read(paths)).map((file) => [directoryOf(file.path), file]));
  for (const leaf of files.values()) {
    const chain = ['', ...ancestorsOf(leaf.path)].flatMap((directory) => files.get(directory) ?? []);
    const total = chain.reduce((sum, { size }) => sum + size, 0);
    const isFirstOver =
      total > CODEX_BYTES &&
      (total - leaf.size <= CODEX_BYTES || !chain.slice(0, -1).some(({ path }) => isHeard(path)));
    const told = isFirstOver && chain.findLast(({ path }) => isHeard(path));
    if (!told || problems.has(told.path)) continue;
    const what =
      chain.length > 1
        ? `the ${chain.length} AGENTS.md files from the root down to ${JSON.stringify(directoryOf(leaf.path))} have`
        : 'the file has';
    const message = `${what} ${grouped(total)} bytes; by default Codex reads ${grouped(CODEX_BYTES)}`;
    problems.set(told.path, { rule: CONTEXT_RULES.overBudget, message });
  }
  return problems;
}
