// Joins a snapshot, the config and the checkers. The command line and the Action both come through here.
import { allRules, CHECKERS } from './engine/formats.js';
import type { Plan, ScenarioRequest } from './tessl/scenario.js';
import type { Run } from './model/format.js';
import { CONFIG_PATH, loadConfig } from './model/config.js';
import { GateError } from './model/errors.js';
import { lazy } from './text/lazy.js';
import { MAX_TEXT_BYTES, MAX_TOKEN_LIST_BYTES } from './model/limits.js';
import { resolveWithin } from './text/paths.js';
import type { Invocation } from './engine/recovery.js';
import type { ContextFile } from './model/report.js';
import { type Appendix, configChange, judge, runCheckers, type Verdicts } from './engine/run-gate.js';
import { select } from './config/selection.js';
import { type Content, readOne, type Snapshot } from './model/snapshot.js';
import { parseTokenList } from './config/token-list.js';
import { TooManyFiles } from './sources/disk/directory.js';

/** A file that the user named, wherever it was read from. */
export interface NamedFile {
  readonly path: string;
  readonly content: Content;
}

export interface Setup extends Omit<Run, 'config' | 'selection' | 'consumedTokens'> {
  /** Where the config and its token list are read from, if not from the snapshot that is being checked. */
  readonly trusted?: Snapshot;
  readonly configFile?: NamedFile;
  readonly tokenList?: NamedFile;
}

const ruleIds = async (): Promise<string[]> => (await allRules()).map(({ id }) => id);

export async function startRun({ trusted, configFile, tokenList, ...setup }: Setup): Promise<Run> {
  const source = trusted ?? setup.snapshot;
  const content = configFile ? configFile.content : await readOne(source, CONFIG_PATH, MAX_TEXT_BYTES);
  const config = await loadConfig(content, configFile?.path, ruleIds);
  const given = tokenList && parseTokenList(tokenList.content, tokenList.path);

  const consumedTokens = lazy(async (): Promise<ReadonlySet<string>> => {
    const path = config.handoff.consumed?.replace(/^\.\//, '');
    if (given || path === undefined) return given ?? new Set();
    if (resolveWithin('', path) === undefined) {
      throw new GateError(`handoff.consumed is outside the repository; name such a list with --consumed`);
    }
    // An orchestrator may keep its list out of git.
    const list =
      (await readOne(source, path, MAX_TOKEN_LIST_BYTES)) ?? setup.clone?.readFile(path, MAX_TOKEN_LIST_BYTES);
    return parseTokenList(list, path);
  });
  return { ...setup, config, selection: await select(config), consumedTokens };
}

export async function checkFiles(run: Run, invocation: Invocation, configPath = CONFIG_PATH): Promise<Verdicts> {
  const outcomes = await runCheckers(run, CHECKERS);
  return judge(outcomes.concat(configChange(run.snapshot, configPath)), run, invocation);
}

export async function listContext(run: Run): Promise<ContextFile[]> {
  const { CONTEXT_WILDCARDS, scanContext } = await import('./formats/context/read/scan.js');
  const wildcards = run.config.context.include.length === 0 ? CONTEXT_WILDCARDS : undefined;
  return scanContext(await run.snapshot.list(wildcards), run);
}

/** For a report that is about something else, and does not wait for the walk of a huge directory. */
export async function contextInPassing(run: Run): Promise<Appendix> {
  try {
    return { contextFiles: await listContext(run) };
  } catch (error) {
    if (!(error instanceof TooManyFiles)) throw error;
    return {
      contextFiles: [],
      notes: ['This large directory was not searched for context files; handoff-gate context does that.'],
    };
  }
}

export async function planFor(run: Run, contextFiles: readonly ContextFile[], request: ScenarioRequest): Promise<Plan> {
  const { planScenario } = await import('./tessl/scenario.js');
  const allPaths = (await run.snapshot.list()).map(({ path }) => path);
  const workspace = request.workspace ?? run.config.tessl.workspace ?? process.env.TESSL_WORKSPACE;
  return planScenario({ ...request, workspace }, { history: run.history, contextFiles, allPaths });
}
