import { execFileSync, spawn } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Report } from '../../src/model/report.js';
import { lazy } from '../../src/text/lazy.js';
import { asProcess, type Env, type Result } from './as-process.js';

export type { Env };

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const BUNDLE = join(PROJECT, 'dist/index.js');

const home = realpathSync.native(mkdtempSync(join(tmpdir(), 'handoff-gate-test-')));
const cleanUps: (() => unknown)[] = [];

export const onCleanUp = (step: () => unknown) => cleanUps.push(step);

export async function cleanUp() {
  for (const step of cleanUps.splice(0)) await step();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
}

/** A global copy of the gate lies beside node and npm, and would answer where a test has installed none. */
function withoutGate(directory: string) {
  if (!existsSync(join(directory, 'handoff-gate'))) return directory;
  const others = mkdtempSync(join(home, 'bin-'));
  for (const name of readdirSync(directory))
    if (!name.startsWith('handoff-gate')) symlinkSync(join(directory, name), join(others, name));
  return others;
}

/** Nothing of the caller's git, runner or proxy settings. */
export const ENV: Env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^(?:pathext|systemroot|comspec|temp|tmp|appdata)$/i.test(name)),
  ),
  PATH: process.env.PATH?.split(delimiter).map(withoutGate).join(delimiter),
  HOME: home,
  USERPROFILE: home,
  TZ: process.env.TZ,
  GIT_CONFIG_NOSYSTEM: '1',
  GITHUB_API_URL: 'http://127.0.0.1:9',
};
writeFileSync(
  join(home, '.gitconfig'),
  '[user]\nname = tester\nemail = tester@example.com\n[init]\ndefaultBranch = main\n[maintenance]\nauto = false\n',
);

/** An object is saved as JSON, and null deletes the file. */
export type Files = Record<string, string | Uint8Array | object | null>;

export class Scratch {
  constructor(readonly root = mkdtempSync(join(home, 'dir-'))) {}

  path(name: string) {
    return join(this.root, name);
  }

  sub(name: string) {
    return new Scratch(this.path(name));
  }

  read(name: string) {
    return readFileSync(this.path(name), 'utf8');
  }

  write(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      if (content === null) rmSync(this.path(name), { recursive: true });
      else
        writeFileSync(
          this.path(name),
          typeof content === 'string' || ArrayBuffer.isView(content)
            ? (content as string)
            : `${JSON.stringify(content, null, 2)}\n`,
        );
    }
    return this;
  }

  script(name: string, text: string) {
    chmodSync(this.write({ [name]: text }).path(name), 0o755);
    return this;
  }

  link(name: string, target: string) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    symlinkSync(target, this.path(name));
    return this;
  }

  private exec(command: string, args: readonly string[]) {
    return execFileSync(command, args, {
      cwd: this.root,
      env: ENV,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
    }).trimEnd();
  }

  git(...args: string[]) {
    return this.exec('git', args);
  }

  /** Runs commands until one fails, with `args` as $1 and so on. A shell starts them for less than Jest's large process does. */
  sh(commands: readonly string[], ...args: string[]) {
    return this.exec('sh', ['-c', commands.join(' && '), 'sh', ...args]);
  }

  stage(files: Files = {}) {
    this.write(files).git('add', '--all', '--force');
    return this;
  }

  /** Without the hook. Gives the commit's id. */
  commit(files: Files = {}, ...options: string[]) {
    const commit = 'git commit --quiet --no-verify --allow-empty --message=Work "$@"';
    return this.write(files).sh(['git add --all --force', commit, 'git rev-parse HEAD'], ...options);
  }

  start(command: string, args: readonly string[], env: Env = {}) {
    const child = spawn(command, args, { cwd: this.root, env: { ...ENV, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
    const finished = Promise.all([
      new Promise<number | null>((resolve, reject) => child.on('close', resolve).on('error', reject)),
      child.stdout.toArray(),
      child.stderr.toArray(),
    ]).then(([code, out, err]): Result => {
      const [stdout, stderr] = [Buffer.concat(out).toString(), Buffer.concat(err).toString()];
      return { code, stdout, stderr, output: stdout + stderr };
    });
    return { child, finished };
  }

  run(command: string, args: readonly string[], env: Env = {}) {
    return this.start(command, args, env).finished;
  }

  shell(line: string, env: Env = {}) {
    return this.run('sh', ['-c', line], env);
  }

  /** The command line, from its source. */
  gate(...args: string[]) {
    const start = { cwd: this.root, env: ENV, argv: [process.execPath, BUNDLE, ...args] };
    return asProcess(start, async () => (await import('../../src/cli/main.js')).main(args));
  }

  /** The same as a process of its own, for what only that can show. */
  bundle(...args: string[]) {
    return this.run(process.execPath, [BUNDLE, ...args]);
  }

  async report(...args: string[]): Promise<Report & { code: number | null }> {
    const { code, stdout, output } = await this.gate(...args, '--format=json');
    if (!stdout.startsWith('{')) throw new Error(`no report: ${output}`);
    return { ...(JSON.parse(stdout) as Report), code };
  }

  withHook() {
    return this.script('.git/hooks/pre-commit', `#!/bin/sh\nexec ${GATE}\n`);
  }

  /** Through the hook. */
  tryCommit(...args: string[]) {
    return this.run('git', ['commit', '--message=Try', ...args]);
  }
}

/** The bundle, as a shell calls it. */
export const GATE = `"${process.execPath}" "${BUNDLE}"`.replaceAll('\\', '/');

export const folder = (files: Files = {}) => new Scratch().write(files);

/** What git init makes, without its sample hooks. */
const emptyRepository = lazy(() => {
  const made = new Scratch();
  made.git('init', '--quiet', '--template=');
  for (const name of ['hooks', 'info']) mkdirSync(made.path(`.git/${name}`));
  return made;
});

/** With a first commit if `files` is given. */
export function repository(files?: Files) {
  const made = new Scratch();
  cpSync(emptyRepository().root, made.root, { recursive: true });
  if (files) made.commit(files);
  return made;
}
