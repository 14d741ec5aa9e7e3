// Every sample of output in the docs is what the real bundle prints for the files under examples/.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { PROJECT_BIN } from '../../src/workspace/package-manager.js';
import { EXAMPLE_NOW as NOW } from '../../src/model/examples.js';
import { invocationAtRoot } from '../../src/model/invocation.js';
import { fence } from '../../src/report/escape.js';
import { type Files, run, writeFiles } from '../scratch.js';

/** A user's project with the gate installed. Its commit ids are the same on every machine. */
class Project {
  private readonly root: string;

  constructor(
    private readonly home: string,
    files: Files,
  ) {
    this.root = mkdtempSync(join(home, 'project-'));
    cpSync('examples/web-app', this.root, { recursive: true });
    this.git('init', '--initial-branch=main');
    this.git('remote', 'add', 'origin', 'https://github.com/acme/web-app.git');
    this.stage({ '.gitignore': 'node_modules/\n', [PROJECT_BIN]: '' })
      .commit('Start')
      .stage(files);
  }

  stage(files: Files): this {
    writeFiles(this.root, files);
    return this.git('add', '--all');
  }

  commit(message: string): this {
    return this.git('commit', `--message=${message}`);
  }

  gate(args: string, exitCode = 0): string {
    const clock = /^(?:check|resume)\b/.test(args) ? ['--now', NOW] : [];
    return this.run([process.execPath, resolve('dist/index.js'), ...args.split(' '), ...clock], exitCode);
  }

  /** The command with its output, as in a terminal. */
  session(args: string, exitCode = 0): string {
    return fence(`$ ${invocationAtRoot().program} ${args}\n${this.gate(args, exitCode)}`, 'console');
  }

  git(...args: string[]): this {
    this.run(['git', ...args], 0);
    return this;
  }

  private run(argv: readonly string[], exitCode: number): string {
    const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) =>
      Object.entries({ NAME: 'agent', EMAIL: 'agent@example.com', DATE: NOW }).map(
        ([part, value]) => [`GIT_${role}_${part}`, value] as const,
      ),
    );
    const env = { PATH: process.env.PATH, HOME: this.home, GIT_CONFIG_NOSYSTEM: '1', ...Object.fromEntries(identity) };
    const { stdout, stderr } = run({ cwd: this.root, argv, env, exitCode });
    return (stdout + stderr).trimEnd();
  }
}

const example = (path: string): string => readFileSync(`examples/${path}`, 'utf8');

const sourceFiles = (...names: string[]): Files =>
  Object.fromEntries(names.map((name) => [name, `// ${name}\n`.repeat(40)]));

export function samples(): Record<string, string> {
  const home = mkdtempSync(join(tmpdir(), 'handoff-gate-docs-'));
  const project = (files: Files = {}): Project => new Project(home, files);
  try {
    const good = example('handoffs/good.handoff.json');
    const stale = project({ 'handoff.json': good.replace('2026-03-10T10', '2026-03-07T11') });
    stale.git('rm', '-r', '.cursor', 'tessl.json');
    const resumed = project({ 'handoff.json': good }).commit('Hand off');
    const feature = project(sourceFiles('api/refunds.ts', 'api/routes.ts', 'db/refunds.ts', 'db/orders.ts'));
    const changed = project().git('apply', '--index', resolve('examples/change.patch'));
    return {
      untrue: fence(`$ git commit\n${changed.gate('check --staged')}`, 'console'),
      'json-report': fence(stale.gate('check --format json', 1), 'json'),
      init: project().session('init'),
      resume: resumed.session('resume handoff.json --by night-agent'),
      'tasker-report': project({ 'greet.tsk.xml': example('tasker/bad.tsk.xml') }).session('check greet.tsk.xml', 1),
      show: project({ 'greet.tsk.xml': example('tasker/good.tsk.xml') }).session('show greet.tsk.xml'),
      context: project().session('context'),
      scenario: feature.commit('Add refunds').session('scenario --workspace main-ws'),
    };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
