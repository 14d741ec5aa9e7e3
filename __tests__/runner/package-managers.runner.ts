// Adopting the gate in a workspace, with each package manager itself.
import { cpSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { stalePacket } from '../support/packets.js';
import { ENV, folder, PROJECT, repository, type Scratch } from '../support/scratch.js';
import { npmTool } from './npm-tools.js';

const source = repository();
for (const name of ['package.json', 'dist', 'schemas'])
  cpSync(join(PROJECT, name), source.path(name), { recursive: true });
source.commit();

const TARBALL = './gate.tgz';
const GIT_URL = `git+${pathToFileURL(source.root).href}`;
const [PNPM, YARN_1, YARN] = ['pnpm@10.34.10', 'yarn@1.22.22', '@yarnpkg/cli-dist@4.19.0'];

// Yarn 4 cannot read a git+file address.
test.each([
  [PNPM, 'pnpm add -D -w', TARBALL, 'pnpm exec', {}],
  [PNPM, 'pnpm add -D -w', GIT_URL, 'pnpm exec', {}],
  [YARN_1, 'yarn add -D -W', TARBALL, 'yarn -s exec --', {}],
  [YARN_1, 'yarn add -D -W', GIT_URL, 'yarn -s exec --', {}],
  [YARN, 'yarn add -D', TARBALL, 'yarn run -T', {}],
  [YARN, 'yarn add -D', TARBALL, 'yarn run -T', { '.yarnrc.yml': 'nodeLinker: node-modules\n' }],
])(
  "%s: after %s %s, a teammate's clone is gated, and its steps start with %s (%j)",
  async (spec, add, address, exec, files) => {
    const env = { PATH: `${join(npmTool(spec), '.bin')}${delimiter}${ENV.PATH ?? ''}`, YARN_ENABLE_TELEMETRY: '0' };
    const succeed = async (place: Scratch, line: string) => {
      const result = await place.shell(line, env);
      expect(result).toMatchObject({ code: 0 });
      return result.stdout;
    };
    const lead = repository({
      ...files,
      '.gitignore': 'node_modules\n.pnp.*\n.yarn\n',
      'package.json': { name: 'shop', private: true, workspaces: ['packages/*'] },
      'pnpm-workspace.yaml': 'packages: [packages/*]\n',
      'packages/web/package.json': { name: 'web', version: '1.0.0' },
      'packages/web/src/a.js': '',
    });
    await succeed(lead, `mv "$(npm pack --silent ${source.root})" ${TARBALL}`);
    await succeed(lead, `${add} handoff-gate@${address} && ${exec} handoff-gate init --agent cursor`);
    await succeed(lead, 'git add --all && git commit -m Adopt');

    const mate = folder();
    mate.git('clone', '--quiet', lead.root, '.');
    const { hooks } = JSON.parse(mate.read('.cursor/hooks.json')) as { hooks: { stop: [{ command: string }] } };
    const stop = () => succeed(mate, `echo {} | { ${hooks.stop[0].command}; }`);
    const inside = mate.sub('packages/web/src').stage({ 'handoff.json': stalePacket() });
    expect(await stop()).toBe('');
    await succeed(mate, `${exec.split(' ')[0] ?? ''} install`);
    expect(await stop()).toContain('handoff/stale');
    const step = /\S.* handoff-gate stamp .*/.exec((await inside.shell('git commit -m Pause', env)).output)?.[0];
    expect(step).toBe(`${exec} handoff-gate stamp handoff.json && git add handoff.json`);
    await succeed(inside, `${step ?? ''} && git commit -m Pause`);
  },
);
