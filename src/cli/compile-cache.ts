// Compiling the bundle takes longer than checking a commit, so V8's bytecode is kept between runs. No verdict is.
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Script } from 'node:vm';

interface Loader {
  /** From Node 22.8. */
  readonly enableCompileCache?: () => unknown;
  /** Also known as `require.extensions`. */
  readonly _extensions: Record<string, (module: Module, file: string) => void>;
}

interface Chunk {
  readonly cacheFile: string;
  readonly source: Buffer;
  readonly script: Script;
  readonly wasCached: boolean;
}

type ChunkBody = (exports: unknown, require: (id: string) => unknown) => void;

/** A cache that cannot be read or written only costs time. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Bytecode is run unchecked, so nobody else may be able to write where it is kept. */
function privateDirectory(): string | undefined {
  const user = process.getuid?.();
  const directory = join(tmpdir(), `handoff-gate-${user ?? 'user'}-${process.version}-${process.arch}`);
  if (!lstatSync(directory, { throwIfNoEntry: false })) mkdirSync(directory, { mode: 0o700 });
  const stats = lstatSync(directory);
  const isOurs = user === undefined || (stats.uid === user && (stats.mode & 0o077) === 0);
  return stats.isDirectory() && isOurs ? directory : undefined;
}

/** V8 compares only the source's length, so a cache file ends with the source that it was made from. */
function compile(file: string, cacheFile: string): Chunk {
  const source = readFileSync(file);
  const stored = attempt(() => readFileSync(cacheFile));
  const cachedData = stored?.subarray(-source.length).equals(source) ? stored.subarray(0, -source.length) : undefined;
  const script = new Script(`(function(exports,require){${source.toString()}\n})`, { filename: file, cachedData });
  return { cacheFile, source, script, wasCached: script.cachedDataRejected === false };
}

function save({ cacheFile, source, script }: Chunk): void {
  const temporary = `${cacheFile}.${process.pid}`;
  try {
    writeFileSync(temporary, Buffer.concat([script.createCachedData(), source]));
    renameSync(temporary, cacheFile);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function cacheChunksIn(directory: string, { _extensions }: Loader): void {
  const chunks: Chunk[] = [];
  _extensions['.js'] = (module, file) => {
    const chunk = compile(file, join(directory, basename(file)));
    chunks.push(chunk);
    (chunk.script.runInThisContext() as ChunkBody)(module.exports, (id) => module.require(id));
  };
  // A run that needed a new chunk has also compiled more of the others.
  process.once('exit', () => {
    if (chunks.some(({ wasCached }) => !wasCached)) attempt(() => chunks.map(save));
  });
}

/** Uses Node's own cache where there is one. Either is in the temporary directory, and covers what is loaded later. */
export function keepCompiledCode(): void {
  const loader = Module as unknown as Loader;
  if (loader.enableCompileCache) {
    loader.enableCompileCache();
  } else if (!process.env.NODE_DISABLE_COMPILE_CACHE) {
    const directory = attempt(privateDirectory);
    if (directory !== undefined) cacheChunksIn(directory, loader);
  }
}
