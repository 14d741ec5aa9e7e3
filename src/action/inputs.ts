import { getInput } from '@actions/core';
import { GateError } from '../model/errors.js';
import { FAIL_ON, type FailOn } from '../model/severity.js';
import { quote } from '../text/phrases.js';

export interface Inputs {
  readonly token: string | undefined;
  readonly failOn: FailOn | undefined;
  readonly config: string | undefined;
  readonly workspace: string | undefined;
  readonly commits: string | undefined;
  readonly prs: string | undefined;
  readonly scope: 'auto' | 'all';
  readonly comment: 'always' | 'on-findings' | 'never';
  readonly commentKey: string;
  readonly idempotencyKey: string | undefined;
  readonly sarifFile: string | undefined;
}

const optional = (name: string): string | undefined => getInput(name) || undefined;

function choice<T extends string>(name: string, allowed: readonly T[]): T | undefined {
  const given = optional(name);
  const chosen = allowed.find((value) => value === given?.toLowerCase());
  if (given !== undefined && !chosen)
    throw new GateError(`the input ${name} must be one of ${allowed.join(', ')}, not ${quote(given)}`);
  return chosen;
}

const MAX_COMMENT_KEY = 200;

export function readInputs(): Inputs {
  const commentKey = optional('comment-key') ?? 'default';
  if (commentKey.length > MAX_COMMENT_KEY)
    throw new GateError(`the input comment-key may have at most ${MAX_COMMENT_KEY} characters`);
  return {
    token: optional('github-token'),
    failOn: choice('fail-on', FAIL_ON),
    config: optional('config')?.replace(/^\.\//, ''),
    workspace: optional('workspace'),
    commits: optional('commits'),
    prs: optional('prs'),
    scope: choice('scope', ['auto', 'all']) ?? 'auto',
    comment: choice('comment', ['always', 'on-findings', 'never']) ?? 'always',
    commentKey,
    idempotencyKey: optional('idempotency-key'),
    sarifFile: optional('sarif-file'),
  };
}
