import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { type CommentDraft, publishComment } from '../../src/action/comment/publisher.js';
import { Api, type ApiRequest, type Reply } from '../../src/sources/github/api.js';
import { Conversation, CREATE, LOCK, NOT_FOUND, reply, routeOf, UPDATE, VISITOR } from '../support/conversation.js';
import { VirtualClock } from '../support/virtual-time.js';

/** The real publisher and the fake API, on a clock that does not make the test wait. */
class Scene {
  head = 'one';
  readonly clock = new VirtualClock();
  readonly conversation = new Conversation(() => this.head, this.clock.now);
  readonly log: { route: string; at: number }[] = [];
  interfere: (route: string, answer: () => Reply, timeoutMs: number) => Promise<Reply> | Reply | undefined = () =>
    undefined;

  start(text: string, more: Partial<CommentDraft> = {}) {
    const transport = async (request: ApiRequest, timeoutMs: number) => {
      this.log.push({ route: routeOf(request), at: this.clock.now() });
      const answer = () => this.conversation.answer(request) ?? NOT_FOUND;
      return (await this.interfere(routeOf(request), answer, timeoutMs)) ?? answer();
    };
    const draft = {
      pull: 5,
      head: this.head,
      commentKey: 'default',
      idempotencyKey: undefined,
      text,
      mayCreate: true,
      ...more,
    };
    return publishComment(new Api(transport, this.clock), draft);
  }

  publish(text: string, more?: Partial<CommentDraft>) {
    return this.clock.finish(this.start(text, more));
  }

  once(route: string, act: (answer: () => Reply) => Reply | Promise<Reply>) {
    this.interfere = (seen, answer) => {
      if (seen !== route) return undefined;
      this.interfere = () => undefined;
      return act(answer);
    };
  }

  texts() {
    return this.conversation.comments.map(({ body }) => body.slice(body.indexOf('\n') + 1));
  }

  times(route: string) {
    return this.log.filter((each) => each.route === route).map(({ at }) => at);
  }
}

const FORBIDDEN = reply(403, { message: 'Resource not accessible by integration' });

test('a repeat replays the first status until the record expires, whatever the ages and run links say', async () => {
  const scene = new Scene();
  const text = (age: number) => `updated ${age} h ago, last changed ${age} hours ago /actions/runs/${age}`;
  expect(await scene.publish(text(1))).toMatchObject({ status: '201', replayed: false });
  expect(await scene.publish(text(2))).toMatchObject({ status: '201', replayed: true });
  await scene.clock.finish(scene.clock.sleep(24 * 3_600_000));
  expect(await scene.publish(text(25))).toMatchObject({ status: '200', replayed: false });
  expect(await scene.publish(text(26))).toMatchObject({ status: '200', replayed: true });
  expect([scene.texts(), scene.conversation.locks.size]).toEqual([[text(25)], 0]);
});

test('a given key replays across heads, but never over a different report', async () => {
  const scene = new Scene();
  const key = { idempotencyKey: 'nightly --> ü\n' };
  await scene.publish('a', key);
  scene.head = 'two';
  expect([(await scene.publish('a', key)).replayed, (await scene.publish('b', key)).replayed]).toEqual([true, false]);
});

test('probot/probot#921: a POST that is stored and then fails is not repeated', async () => {
  const scene = new Scene();
  scene.once(CREATE, (answer) => ({ ...answer(), status: 500 }));
  expect(await scene.publish('a')).toMatchObject({ status: '201', replayed: false });
  expect(scene.times(CREATE)).toHaveLength(1);
});

test('a lost reply and a lagging list still leave one comment', async () => {
  const scene = new Scene();
  scene.conversation.lagMs = 4000;
  scene.once(CREATE, (answer) => Promise.reject(new Error(`Lost ${answer().status}`)));
  await scene.publish('a');
  expect([scene.times(CREATE).length, scene.texts()]).toEqual([2, ['a']]);
});

test('peter-evans/find-comment#24 and JSONbored/loopover#68: ours is found on page 3, and no other is touched', async () => {
  const scene = new Scene();
  await scene.publish('old');
  const [{ body } = { body: '' }] = scene.conversation.comments.splice(0);
  scene.conversation.add(body, VISITOR);
  for (let index = 0; index < 220; index += 1) scene.conversation.add(`> ${body}`);
  scene.conversation.add(body);
  await scene.publish('new');
  expect(scene.texts()).toEqual([...Array<string>(221).fill('old'), 'new']);
});

test("if its identity cannot be learnt, it is the workflow's bot and not just anyone", async () => {
  const scene = new Scene();
  await scene.publish('old');
  scene.conversation.comments.unshift({
    ...scene.conversation.add(scene.conversation.comments[0]?.body ?? '', VISITOR),
    id: 1,
  });
  scene.interfere = (route) => (route === 'POST /graphql' ? FORBIDDEN : undefined);
  await scene.publish('new');
  expect(scene.texts()).toEqual(['old', 'new', 'old']);
});

test('marocchino/sticky-pull-request-comment#754: interleaved jobs with their own keys keep their own comments', async () => {
  const scene = new Scene();
  const keys = ['a', 'a b', 'a-->', 'A'];
  for (const round of ['first', 'second'])
    await scene.clock.finish(
      Promise.all(keys.map((commentKey) => scene.start(`${round} ${commentKey}`, { commentKey }))),
    );
  expect(scene.texts()).toEqual(keys.map((key) => `second ${key}`));
});

test("a killed run's lock is broken after 60 s, and a lock that stays fresh gives 409", async () => {
  const scene = new Scene();
  await scene.publish('a');
  const id = scene.conversation.comments[0]?.id ?? 0;
  const lockedAt = Date.parse(scene.conversation.lock(id).created_at);
  expect((await scene.publish('b')).status).toBe('200');
  expect((scene.times(UPDATE)[0] ?? 0) - lockedAt).toBeGreaterThanOrEqual(60_000);
  scene.interfere = () => void scene.conversation.lock(id);
  expect([(await scene.publish('c')).status, scene.texts()]).toEqual(['409', ['b']]);
});

test('a run that is overtaken while it takes the lock writes nothing', async () => {
  const scene = new Scene();
  await scene.publish('a');
  scene.once(LOCK, (answer) => ((scene.head = 'two'), answer()));
  expect([(await scene.publish('b')).status, scene.texts(), scene.conversation.locks.size]).toEqual([
    'superseded',
    ['a'],
    0,
  ]);
});

test('it updates with the lock refused, and starts again if the comment is deleted under it', async () => {
  const scene = new Scene();
  await scene.publish('a');
  scene.once(LOCK, () => FORBIDDEN);
  expect((await scene.publish('b')).status).toBe('200');
  scene.once(UPDATE, (answer) => ((scene.conversation.comments = []), answer()));
  expect([(await scene.publish('c')).status, scene.texts()]).toEqual(['201', ['c']]);
});

test.each([
  ['retry-after', () => reply(403, {}, { 'retry-after': '7' }), 7000],
  [
    'the reset time',
    (now: number) => reply(403, {}, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': now / 1000 + 20 }),
    20_000,
  ],
  ['a minute', () => reply(429), 60_000],
])('after a rate limit no request is sent before %s', async (_, limit, waitMs) => {
  const scene = new Scene();
  scene.once(CREATE, () => limit(scene.clock.now()));
  expect((await scene.publish('a')).status).toBe('201');
  const refused = scene.log.findIndex(({ route }) => route === CREATE);
  expect((scene.log[refused + 1]?.at ?? 0) - (scene.log[refused]?.at ?? 0)).toBeGreaterThanOrEqual(waitMs);
});

test.each([
  [
    'never answers',
    (scene: Scene, timeoutMs: number) =>
      scene.clock.sleep(timeoutMs).then(() => Promise.reject(new Error('Timed out'))),
  ],
  ['is down', () => reply(503)],
  ['asks for an hour', () => reply(429, {}, { 'retry-after': '3600' })],
])('when GitHub %s, it gives up within 90 s', async (_, behave) => {
  const scene = new Scene();
  const started = scene.clock.now();
  scene.interfere = (_route, _answer, timeoutMs) => behave(scene, timeoutMs);
  expect((await scene.publish('a')).status).toBe('failed');
  expect(scene.clock.now() - started).toBeLessThanOrEqual(90_000);
});

test('a comment with the stored version 1 marker is still ours', async () => {
  const scene = new Scene();
  scene.conversation.add(readFileSync(new URL('../stored/comment-v1.md', import.meta.url), 'utf8'));
  expect(await scene.publish('Report\n', { commentKey: 'web app' })).toMatchObject({ status: '201', replayed: true });
});
