import { expect, test } from '@jest/globals';
import { parseRemote } from '../../src/sources/git/remote.js';
import { repository } from '../support/scratch.js';

test.each([
  'https://github.com/acme/shop',
  'HTTPS://ada:p@ss@GitHub.com:443/acme/shop.git/',
  'git://github.com/acme/shop.git',
  'git+https://github.com/acme/shop.git',
  'ssh+git://git@github.com/acme/shop.git',
  'git+ssh://git@github.com:acme/shop.git',
  'ssh://git@github.com:22/acme/shop',
  'github.com:/acme/shop.git',
  'org-12@github.com:acme/shop.git',
  'cache::https://github.com/acme/shop',
])('%s is acme/shop on github.com', (url) => {
  expect(parseRemote(url)).toEqual({ host: 'github.com', name: 'acme/shop' });
});

test('a GitLab subgroup is part of the name', () => {
  expect(parseRemote('git@gitlab.com:acme/web/shop.git')?.name).toBe('acme/web/shop');
});

test.each(['/srv/acme/shop', '../acme/shop', 'C:/acme/shop', 'file:///acme/shop', 'file://nas/acme/shop', 'nas:shop'])(
  '%s names no hosted repository',
  (url) => {
    expect(parseRemote(url)).toBeUndefined();
  },
);

test.each([
  ['work:shop', 'git@github.com:acme/', 'work:'],
  ['https://github.com/acme/shop', 'https://mirror.example/github/', 'https://github.com/'],
])('insteadOf expands a shorthand, but does not rename a repository: %s', async (url, full, short) => {
  const repo = repository();
  repo.git('remote', 'add', 'origin', url);
  repo.git('config', `url.${full}.insteadOf`, short);
  expect((await repo.gate('scenario', '--prs=1')).stdout).toBe('tessl scenario generate acme/shop --prs=1\n');
});
