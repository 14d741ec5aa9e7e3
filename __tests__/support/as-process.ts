// Runs an entry point from its source as if it were a process of its own, which spares a start of Node.
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';

export type Env = Record<string, string | undefined>;

export interface Result {
  code: number | null;
  stdout: string;
  stderr: string;
  output: string;
}

interface Start {
  cwd: string;
  env: Env;
  argv: string[];
}

async function run({ cwd, env, argv }: Start, entry: () => Promise<void>): Promise<Result> {
  const [earlierCwd, earlier] = [process.cwd(), Object.getOwnPropertyDescriptors(process)];
  const own = { stdout: new PassThrough(), stderr: new PassThrough(), env: { ...env }, argv, exitCode: 0 };
  const printed = Promise.all([text(own.stdout), text(own.stderr)]);
  // Jest gives each test file its own copy of `process`, so only the directory is shared with Jest itself.
  for (const [name, value] of Object.entries(own))
    Object.defineProperty(process, name, { value, writable: true, configurable: true });
  process.chdir(cwd);
  try {
    await entry();
    own.stdout.end();
    own.stderr.end();
    const [stdout, stderr] = await printed;
    return { code: Number(process.exitCode), stdout, stderr, output: stdout + stderr };
  } finally {
    process.chdir(earlierCwd);
    for (const name of Object.keys(own)) Object.defineProperty(process, name, earlier[name] ?? { value: undefined });
  }
}

let previous: Promise<unknown> = Promise.resolve();

/** Calls run one after another, so a test of a race needs real processes. */
export function asProcess(start: Start, entry: () => Promise<void>): Promise<Result> {
  const result = previous.then(() => run(start, entry));
  previous = result.catch(() => undefined);
  return result;
}
