// What each agent reads at the start of every session, when it starts in the repository's root.
import type { Run } from '../../../model/run.js';
import { fieldsOf } from './front-matter.js';
import { breaksImport, canImport } from './imports.js';
import { loadedFiles } from './listing.js';
import { importedBy, namedInSettings, type Place } from './pointers.js';
import { isAlwaysOn } from './scope.js';

interface Loader {
  /** Only the first of these that matches any file counts. */
  readonly main: readonly RegExp[];
  /** Each counts unless its front matter limits it. */
  readonly rules?: RegExp;
  /** The skills and subagents whose names and descriptions are listed for the model. */
  readonly listed?: RegExp;
  /** How many imports it follows in a row. */
  readonly hops?: number;
}

const AGENTS_MD = /^AGENTS\.md$/;

const LOADERS = {
  'Claude Code': {
    main: [/^(?:\.claude\/CLAUDE|CLAUDE(?:\.local)?)\.md$/, /^(?:\.claude\/)?AGENTS\.md$/],
    rules: /^\.claude\/rules\//,
    listed: /^\.claude\/(?:skills\/[^/]+\/SKILL|agents\/.*)\.md$/,
    hops: 4,
  },
  Cline: { main: [AGENTS_MD], rules: /^\.clinerules(?:$|\/[^/]+\.(?:md|txt)$)/ },
  Codex: { main: [/^AGENTS\.override\.md$/, AGENTS_MD], listed: /^\.(?:agents|codex)\/skills\/.*\/SKILL\.md$/ },
  Cursor: {
    main: [/^(?:AGENTS\.md|\.cursorrules)$/],
    rules: /^\.cursor\/rules\/.*\.mdc$/,
    listed: /^\.(?:agents|cursor)\/skills\/.*\/SKILL\.md$/,
  },
  Gemini: {
    main: [/^GEMINI\.md$/],
    listed: /^\.(?:agents|gemini)\/skills\/[^/]+\/SKILL\.md$|^\.gemini\/agents\//,
    hops: 5,
  },
  'GitHub Copilot': {
    main: [/^(?:AGENTS|\.github\/copilot-instructions)\.md$/],
    rules: /^\.github\/instructions\//,
    listed: /^\.(?:agents|claude|github)\/skills\/[^/]+\/SKILL\.md$/,
    hops: 4,
  },
  Kiro: { main: [AGENTS_MD], rules: /^\.kiro\/steering\// },
  Windsurf: { main: [/^(?:AGENTS\.md|\.windsurfrules)$/], rules: /^\.windsurf\/rules\// },
} satisfies Record<string, Loader>;

export type Tool = keyof typeof LOADERS;

async function mainFiles(tool: Tool, run: Run): Promise<Place[]> {
  const [loaded, named] = await Promise.all([loadedFiles(run), namedInSettings(run)]);
  const chosen = named.filter((file) => file.tool === tool && !file.path.includes('/'));
  // Gemini's setting replaces GEMINI.md, and Codex's is what it falls back on.
  if (tool === 'Gemini' && chosen.length > 0) return chosen;
  const choices = LOADERS[tool].main.map((pattern) => loaded.filter(({ path }) => pattern.test(path)));
  return choices.find((files) => files.length > 0) ?? chosen.slice(0, 1);
}

/** The paths of the files that an agent always loads, imports included. For a link, it is the file behind it. */
export async function alwaysLoaded(tool: Tool, run: Run): Promise<string[]> {
  const { rules, hops = 0 }: Loader = LOADERS[tool];
  const isOn = async ({ path, source }: Place): Promise<boolean> =>
    isAlwaysOn({ path, text: (await run.repo.read(source))?.text ?? '' });
  const scoped = (await loadedFiles(run)).filter(({ path }) => rules?.test(path));
  const [main, areOn] = await Promise.all([mainFiles(tool, run), Promise.all(scoped.map(isOn))]);
  const standing = scoped.filter((_, index) => areOn[index]);
  const imported = await importedBy([...main, ...standing.filter(({ path }) => canImport(path))], run, {
    maxHops: hops,
    follows: ({ suffix }) => !breaksImport(suffix, tool === 'Gemini'),
  });
  return [...new Set([...main, ...standing, ...imported].map(({ source }) => source))];
}

/** The usual rule of thumb for English and code. Counting bytes keeps it near for other scripts. */
const BYTES_PER_TOKEN = 4;

async function startupTokens(tool: Tool, run: Run): Promise<number> {
  const { listed }: Loader = LOADERS[tool];
  const entries = new Set(
    (await loadedFiles(run)).filter(({ path }) => listed?.test(path)).map(({ source }) => source),
  );
  const sizeOfEntry = async (path: string): Promise<number> => {
    const fields = fieldsOf((await run.repo.read(path))?.text ?? '');
    if (fields.get('disable-model-invocation')?.value === 'true') return 0;
    return Buffer.byteLength(['name', 'description'].map((key) => fields.get(key)?.value ?? '').join(''));
  };
  const sizeOf = async (path: string): Promise<number> => (await run.repo.read(path))?.size ?? 0;
  const sizes = await Promise.all([...(await alwaysLoaded(tool, run)).map(sizeOf), ...[...entries].map(sizeOfEntry)]);
  return Math.ceil(sizes.reduce((sum, size) => sum + size, 0) / BYTES_PER_TOKEN);
}

/** The agents that the repository has files for. AGENTS.md is taken as a sign of Codex. */
export async function toolsInUse(run: Run): Promise<Tool[]> {
  const files = [...(await loadedFiles(run)), ...(await namedInSettings(run))];
  const signs = new Set(files.map(({ tool }) => (tool === 'AGENTS.md standard' ? 'Codex' : tool)));
  return (Object.keys(LOADERS) as Tool[]).filter((tool) => signs.has(tool));
}

/** The estimated tokens that every session starts with, for each of the tools that loads anything. */
export async function tokensByTool(tools: readonly Tool[], run: Run): Promise<Record<string, number>> {
  const counts = await Promise.all(tools.map(async (tool) => [tool, await startupTokens(tool, run)] as const));
  return Object.fromEntries(counts.filter(([, tokens]) => tokens > 0));
}
