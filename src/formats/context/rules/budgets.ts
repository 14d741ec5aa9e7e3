import type { TextFile } from '../../../model/repo.js';
import { defineRule, fileExample, type Problem } from '../../../model/rule.js';
import type { Run } from '../../../model/run.js';
import { groupBy } from '../../../text/collections.js';
import { oncePer } from '../../../text/lazy.js';
import { ancestorsOf, baseName, directoryOf, resolveWithin } from '../../../text/paths.js';
import { grouped } from '../../../text/phrases.js';
import { contextPathsOf } from '../read/listing.js';
import type { ContextSubject } from '../subject.js';

const CODEX_BYTES = 32_768;
const WINDSURF_CHARACTERS = 12_000;

const isWindsurfRule = (path: string): boolean => /(?:^|\/)\.(?:windsurf|devin)\/rules\/|\.windsurfrules$/.test(path);

const isCodexFile = (path: string): boolean => /(?:^|\/)AGENTS(?:\.override)?\.md$/.test(path);

/** AGENTS.md is often a link to CLAUDE.md. */
const mayBeReadByCodex = (path: string): boolean => isCodexFile(path) || baseName(path) === 'CLAUDE.md';

function windsurfProblems({ text }: TextFile): Problem[] {
  const { length } = Array.from(text);
  const message = `the rule has ${grouped(length)} characters; Windsurf reads ${grouped(WINDSURF_CHARACTERS)}`;
  return length > WINDSURF_CHARACTERS ? [{ message }] : [];
}

interface CodexFile {
  readonly path: string;
  /** Where its text is, which for a link is the target. */
  readonly source: string;
  readonly size: number;
}

async function codexFileAt(path: string, { repo }: Run): Promise<CodexFile> {
  const [tree, file] = await Promise.all([repo.tree(), repo.read(path)]);
  const target = file && tree.kindOf(path) === 'symlink' ? resolveWithin(directoryOf(path), file.text) : undefined;
  const source = target ?? path;
  const isFile = source === path || tree.kindOf(source) === 'file';
  return { path, source, size: (isFile ? (await repo.read(source))?.size : undefined) ?? 0 };
}

/** The files that Codex joins in each directory that has one: one from every directory on the way, root first. */
async function codexChains(run: Run): Promise<CodexFile[][]> {
  const paths = [...(await contextPathsOf(run))].filter(isCodexFile);
  const files = await Promise.all(paths.map((path) => codexFileAt(path, run)));
  // In sorted order an override comes after the file that it replaces.
  const byDirectory = new Map(files.map((file) => [directoryOf(file.path), file]));
  return [...byDirectory.values()].map(({ path }) =>
    ['', ...ancestorsOf(path)].flatMap((above) => byDirectory.get(above) ?? []),
  );
}

const sizeOf = (chain: readonly CodexFile[]): number => chain.reduce((sum, { size }) => sum + size, 0);

/** A project may raise the limit in its own settings. */
const codexBudget = oncePer(async ({ repo }: Run): Promise<number> => {
  const settings = await repo.read('.codex/config.toml');
  const bytes = /^[ \t]*project_doc_max_bytes[ \t]*=[ \t]*([\d_]+)/m.exec(settings?.text ?? '')?.[1];
  return Number(bytes?.replaceAll('_', '')) || CODEX_BYTES;
});

/** Each chain that is over the budget, under the deepest of its files that the run checks. */
const longChains = oncePer(async (run: Run) => {
  const [chains, budget] = await Promise.all([codexChains(run), codexBudget(run)]);
  const checked = new Set(run.repo.targets.map(({ path }) => path));
  const deepestChecked = (chain: readonly CodexFile[]): string | undefined =>
    chain.flatMap(({ path, source }) => [path, source]).findLast((path) => checked.has(path) && mayBeReadByCodex(path));
  const isReportedAbove = (above: readonly CodexFile[]): boolean =>
    sizeOf(above) > budget && deepestChecked(above) !== undefined;
  const long = chains.filter((chain) => sizeOf(chain) > budget && !isReportedAbove(chain.slice(0, -1)));
  return groupBy(long, deepestChecked);
});

async function codexProblems(path: string, run: Run): Promise<Problem[]> {
  const [chain] = (await longChains(run)).get(path) ?? [];
  if (!chain) return [];
  const leaf = JSON.stringify(directoryOf(chain.at(-1)?.path ?? ''));
  const single = isCodexFile(path) ? 'the file has' : 'AGENTS.md links to this file, which has';
  const what = chain.length > 1 ? `the ${chain.length} AGENTS.md files from the root down to ${leaf} have` : single;
  const budget = await codexBudget(run);
  const limit = `${budget === CODEX_BYTES ? 'by default' : 'as set in .codex/config.toml,'} Codex reads ${grouped(budget)}`;
  return [{ message: `${what} ${grouped(sizeOf(chain))} bytes; ${limit}` }];
}

export const overBudget = defineRule<ContextSubject>({
  id: 'context/over-budget',
  group: 'health',
  severity: 'warning',
  reason:
    'Codex cuts the AGENTS.md files from root to leaf at 32,768 bytes by default, and Windsurf cuts a rule at 12,000 characters.',
  recovery: 'Shorten {file}, and move detail to files that the agent opens when it needs them.',
  bad: () => fileExample('AGENTS.md', 'x'.repeat(32_769), 'AGENTS.md, 32,769 bytes'),
  good: () => fileExample('AGENTS.md', 'x'.repeat(32_768), 'AGENTS.md, 32,768 bytes'),
  check({ file, run }) {
    if (isWindsurfRule(file.path)) return windsurfProblems(file);
    return mayBeReadByCodex(file.path) ? codexProblems(file.path, run) : [];
  },
});
