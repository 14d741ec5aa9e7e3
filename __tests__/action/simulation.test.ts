import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { publishComment } from '../../src/action/comment/publisher.js';
import { Api, type ApiRequest } from '../../src/sources/github/api.js';
import { Conversation, LOCK, NOT_FOUND, reply, routeOf, VISITOR } from '../support/conversation.js';
import { VirtualClock } from '../support/virtual-time.js';

const SCHEDULES = 1000;

const fate = fc.oneof(
  { arbitrary: fc.constant('fine'), weight: 24 },
  ...['502', 'stored, then 502', 'lost reply', 'killed'].map((name) => fc.constant(name)),
);
const step = fc.record({ fate, there: fc.nat(1500), back: fc.nat(1500) });
const schedule = fc.record({
  lagMs: fc.constantFrom(0, 0, 2000, 8000),
  lockRefused: fc.boolean(),
  runs: fc.array(
    fc.record({
      startsAt: fc.nat(20_000),
      isPush: fc.boolean(),
      steps: fc.array(step, { minLength: 25, maxLength: 25 }),
    }),
    { minLength: 2, maxLength: 5 },
  ),
});

const headOf = (body = '') => Number(/Report on (\d+)/.exec(body)?.[1]);

test(`in ${SCHEDULES} schedules, one undisturbed run of the newest head leaves one current comment`, async () => {
  const seen = { duplicates: 0, abandonedLocks: 0 };
  await fc.assert(
    fc.asyncProperty(schedule, async ({ lagMs, lockRefused, runs }) => {
      const clock = new VirtualClock();
      let head = 1;
      let stepsBack = 0;
      const conversation = new Conversation(() => String(head), clock.now);
      const visitor = conversation.add('<!-- handoff-gate v1 comment=default -->', VISITOR);
      conversation.lagMs = lagMs;

      const answer = (request: ApiRequest) => {
        if (lockRefused && routeOf(request) === LOCK) return reply(403);
        const before = conversation.comments.map((comment) => [comment, headOf(comment.body)] as const);
        // A copy, as a reply is: the comment may change while the reply is on its way.
        const result = structuredClone(conversation.answer(request) ?? NOT_FOUND);
        stepsBack += before.filter(([comment, old]) => headOf(comment.body) < old).length;
        return result;
      };
      const publish = (steps: (typeof runs)[number]['steps']) => {
        const transport = async (request: ApiRequest) => {
          const { fate: what = 'fine', there = 50, back = 50 } = steps.shift() ?? {};
          await clock.sleep(there);
          const result = what === '502' ? undefined : answer(request);
          await (what === 'killed' ? new Promise(() => undefined) : clock.sleep(back));
          if (what === 'lost reply') throw new Error('Connection reset');
          return what === 'fine' && result ? result : reply(502);
        };
        const draft = {
          pull: 5,
          head: String(head),
          commentKey: 'default',
          idempotencyKey: undefined,
          text: `Report on ${head}`,
          mayCreate: true,
        };
        return publishComment(new Api(transport, clock), draft);
      };

      for (const { startsAt, isPush, steps } of runs) {
        void clock.sleep(startsAt).then(() => {
          head += Number(isPush);
          return publish([...steps]);
        });
      }
      await clock.drain();
      seen.duplicates += Number(conversation.comments.length > 2);
      seen.abandonedLocks += conversation.locks.size;

      conversation.lagMs = 0;
      const { status } = await clock.finish(publish([]));
      expect(['200', '201']).toContain(status);
      expect(conversation.comments.map(({ body }) => headOf(body))).toEqual([NaN, head]);
      expect(conversation.comments[0]).toBe(visitor);
      // Only the lock can promise this.
      if (!lockRefused) expect(stepsBack).toBe(0);
    }),
    { numRuns: SCHEDULES },
  );
  // The schedules do reach the states that the last run has to fix.
  expect(Math.min(seen.duplicates, seen.abandonedLocks)).toBeGreaterThan(10);
});
