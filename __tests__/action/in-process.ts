// Runs the Action from its source, which spares each run a start of Node. `support/runner.ts` starts the real bundle.
import { summary } from '@actions/core';
import { runAction as start } from '../../src/action/main.js';
import { asProcess } from '../support/as-process.js';
import type { FakeGitHub } from '../support/fake-github.js';
import { checkOut, type Job, pullRequest, runAction as runBundle } from '../support/runner.js';
import { ENV, type Env, Scratch } from '../support/scratch.js';

class InProcess extends Scratch {
  override run(command: string, args: readonly string[], env: Env = {}) {
    return asProcess({ cwd: this.root, env: { ...ENV, ...env }, argv: [command, ...args] }, () => {
      // The toolkit remembers the first run's summary file.
      Reflect.deleteProperty(summary, '_filePath');
      return start();
    });
  }
}

export function runAction(github: FakeGitHub, job: Job = {}) {
  const { event = pullRequest(github), workspace = checkOut(github, event.sha) } = job;
  return runBundle(github, { ...job, event, workspace: new InProcess(workspace.root) });
}
