// Runs the Action from its source, which spares each run a start of Node. `support/runner.ts` starts the real bundle.
import '../support/in-process.js';
import { summary } from '@actions/core';
import { jest } from '@jest/globals';
import { runAction as start } from '../../src/action/main.js';
import type { FakeGitHub } from '../support/fake-github.js';
import { checkOut, type Job, pullRequest, runAction as runBundle } from '../support/runner.js';
import { type Env, type Result, Scratch } from '../support/scratch.js';

class InProcess extends Scratch {
  override async run(_command: string, _args: readonly string[], env: Env = {}): Promise<Result> {
    const earlier = { ...process.env };
    Object.assign(process.env, env);
    // The toolkit remembers the first run's summary file.
    Reflect.deleteProperty(summary, '_filePath');
    let stdout = '';
    const write = jest.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((stdout += String(text))));
    try {
      await start();
      return { code: Number(process.exitCode ?? 0), stdout, stderr: '', output: stdout };
    } finally {
      write.mockRestore();
      process.exitCode = undefined;
      for (const name of Object.keys(env)) Reflect.deleteProperty(process.env, name);
      Object.assign(process.env, earlier);
    }
  }
}

export function runAction(github: FakeGitHub, job: Job = {}) {
  const { event = pullRequest(github), workspace = checkOut(github, event.sha) } = job;
  return runBundle(github, { ...job, event, workspace: new InProcess(workspace.root) });
}
