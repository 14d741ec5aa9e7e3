// GitHub on loopback: a real repository whose branch `topic` is pull request 5.
import { execFileSync } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ApiRequest, Reply } from '../../src/sources/github/api.js';
import { Conversation, NOT_FOUND, paged, reply, routeOf } from './conversation.js';
import { ENV, type Files, repository, type Scratch } from './scratch.js';
import { serve } from './serve.js';

/** Answers in place of the API, or returns nothing to let it answer. */
export type Interference = (request: ApiRequest, answer: () => Reply) => Reply | 'hang up' | undefined;

const STATUSES: Record<string, string> = { A: 'added', M: 'modified', D: 'removed', T: 'changed', R: 'renamed' };

export class FakeGitHub {
  readonly conversation = new Conversation(() => this.origin.git('rev-parse', 'topic'));
  readonly requests: ApiRequest[] = [];
  interfere: Interference = () => undefined;
  url = '';
  private readonly objects = new Map<string, Buffer>();

  private constructor(readonly origin: Scratch) {}

  static async start(main: Files = {}, topic?: Files) {
    const origin = repository({ 'AGENTS.md': '# Rules\n', ...main });
    origin.sh(['git config uploadpack.allowAnySHA1InWant true', 'git branch topic']);
    const github = new FakeGitHub(origin);
    if (topic) github.push(topic);
    github.url = (await serve((req, res) => void github.handle(req, res))).url;
    return github;
  }

  get comments() {
    return this.conversation.comments;
  }

  push(files: Files, branch = 'topic', ...options: string[]) {
    this.origin.git('switch', '--quiet', branch);
    return this.origin.commit(files, ...options);
  }

  count(route: string) {
    return this.requests.filter((request) => routeOf(request) === route).length;
  }

  private async handle(req: IncomingMessage, res: ServerResponse) {
    const sent = Buffer.concat(await req.toArray()).toString();
    const request = {
      method: req.method,
      path: req.url?.replace(/^(?:\/api(?:\/v3)?)?(?:\/repos\/acme\/shop)?/, ''),
      headers: { ...req.headers, url: req.url },
      body: sent ? (JSON.parse(sent) as object) : undefined,
    } as unknown as ApiRequest;
    this.requests.push(request);
    const answer = () => this.queryBlobs(request) ?? this.conversation.answer(request) ?? this.fromGit(request.path);
    const result = this.interfere(request, answer) ?? answer();
    if (result === 'hang up') res.destroy();
    else
      res
        .writeHead(result.status, { 'content-type': 'application/json', ...result.headers })
        .end(JSON.stringify(result.data));
  }

  private fromGit(path: string): Reply {
    const { pathname, searchParams } = new URL(path, this.url);
    const [, resource, name = ''] =
      /^\/(pulls\/5|commits|compare|git\/trees|git\/blobs)\/?(.*)$/.exec(decodeURIComponent(pathname)) ?? [];
    try {
      if (resource === 'pulls/5')
        return paged(
          name === 'files'
            ? this.files('main...topic').slice(0, 3000)
            : this.log('--reverse', 'main..topic').slice(0, 250),
          path,
        );
      if (resource === 'commits' && name)
        return reply(200, { ...this.log('-1', name)[0], files: this.files(`${name}^!`) });
      if (resource === 'commits')
        return paged(this.log(searchParams.get('sha') ?? 'main', '--', ...searchParams.getAll('path')), path);
      if (resource === 'compare')
        return reply(200, {
          merge_base_commit: { sha: this.origin.git('merge-base', ...name.split('...')) },
          files: this.files(name).slice(0, 300),
        });
      if (resource === 'git/trees') return reply(200, { tree: this.tree(name), truncated: false });
      return resource === 'git/blobs' ? reply(200, { content: this.blobs([name])[0]?.toString('base64') }) : NOT_FOUND;
    } catch {
      return NOT_FOUND;
    }
  }

  /** All objects are read at once, so that 300 downloads do not start git 300 times. */
  private blobs(ids: string[]) {
    if (!ids.every((id) => this.objects.has(id))) {
      const options = { cwd: this.origin.root, env: ENV, maxBuffer: 2 ** 28 };
      let rest = execFileSync('git', ['cat-file', '--batch-all-objects', '--batch'], options);
      while (rest.length > 0) {
        const start = rest.indexOf('\n') + 1;
        const [id = '', , size] = rest.subarray(0, start).toString().split(' ');
        this.objects.set(id, rest.subarray(start, start + Number(size)));
        rest = rest.subarray(start + Number(size) + 1);
      }
    }
    return ids.map((id) => this.objects.get(id));
  }

  /** GraphQL gives a blob as text, so bytes that are not UTF-8 are lost. */
  private queryBlobs({ body }: ApiRequest) {
    const { query = '' } = (body ?? {}) as { query?: string };
    const asked = [...query.matchAll(/(\w+): object\(oid: "(\w+)"\)/g)];
    if (asked.length === 0) return undefined;
    const blobs = this.blobs(asked.map(([, , id = '']) => id));
    const texts = asked.map(([, alias = ''], index) => [alias, { text: blobs[index]?.toString() }] as const);
    return reply(200, { data: { repository: Object.fromEntries(texts) } });
  }

  private log(...args: string[]) {
    const lines = this.origin
      .git('log', '--format=%H|%P|%aI|%an|%s', ...args)
      .split('\n')
      .filter(Boolean);
    return lines.map((line) => {
      const [sha, parents = '', date, name, message] = line.split('|');
      return {
        sha,
        parents: (parents.match(/\w+/g) ?? []).map((id) => ({ sha: id })),
        commit: { message, author: { name, email: '', date } },
      };
    });
  }

  private files(range: string) {
    const diff = this.origin.git('diff', '--raw', '--numstat', '-M', '-z', '--no-abbrev', range);
    const changes = new Map(
      [...diff.matchAll(/(\d+)\t(\d+)\t(?:\0[^\0]+\0)?([^\0]+)/g)].map(([, plus, minus, path]) => [
        path,
        Number(plus) + Number(minus),
      ]),
    );
    return [...diff.matchAll(/ (\w+) (\w+) (?:(R)\d+\0([^\0]+)|(\w))\0([^\0]+)/g)].map(
      ([, before, after, renamed, previous_filename, letter = renamed, filename]) => ({
        filename,
        previous_filename,
        status: STATUSES[letter ?? ''],
        sha: letter === 'D' ? before : after,
        changes: changes.get(filename) ?? 0,
      }),
    );
  }

  private tree(commit: string) {
    const listing = this.origin.git('ls-tree', '-r', '-z', '--long', commit);
    return [...listing.matchAll(/(\d+) (\w+) (\w+) +(\S+)\t([^\0]+)/g)].map(([, mode, type, sha, size, path]) => ({
      path,
      mode,
      type,
      sha,
      size: Number(size),
    }));
  }
}
