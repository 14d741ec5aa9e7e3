// Who sent a request. The answer decides whose keys it shares, and who may be given its response.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { TLSSocket } from 'node:tls';
import { isRecord } from '../text/values.js';

export interface Caller {
  /** Requests share a key only if this is the same. */
  readonly keySpace: unknown;
  /** Where version 0.1.0 stored this request's response. */
  readonly earlierKeySpace: unknown;
  /** Cookies and API keys, which a retry must repeat. */
  readonly cookie?: string;
  readonly apiKeys: Record<string, unknown>;
  /** All else that tells callers apart, which a retry must repeat too. */
  readonly origin: unknown;
}

/** Two callers do not choose the same key of this length by chance. */
const RANDOM_KEY_LENGTH = 16;

const API_KEY = /key|token|auth|secret|session|jwt/;
/** These look like API keys, but may change between a request and its retry. */
const NOT_API_KEY = /^authorization$|^:|idempoten|[cx]srf|captcha/;

/** The headers in which a proxy or a gateway names the user or the tenant. */
const IDENTITY =
  /(?:^|[-_])(?:(?:user|tenant|account|org|organi[sz]ation|customer|consumer|workspace|project|principal)(?:id|name)?|email|identity|login|sub|subject|uid|behalf|client-(?:id|cert|(?:s-)?dn))(?:$|[-_])/;
const NOT_IDENTITY = /user-agent|^sec-/;

/** Where common authentication middleware leaves the user's id. An id may be unique only within its tenant. */
const ID_FIELDS = ['id', '_id', 'sub', 'uid', 'userId', 'user_id', 'username', 'user', 'email'];
const TENANT_FIELDS = [
  ...['iss', 'tid', 'realm'],
  ...['tenant', 'org', 'organization', 'account', 'workspace'].flatMap((name) => [name, `${name}Id`, `${name}_id`]),
];

/** A database's id object, such as MongoDB's, is text in JSON. */
function asId(value: unknown): string | undefined {
  const plain: unknown = isRecord(value) && typeof value.toJSON === 'function' ? value.toJSON.call(value) : value;
  const isId = typeof plain === 'string' || typeof plain === 'number' || typeof plain === 'bigint';
  return isId && plain !== '' ? String(plain) : undefined;
}

function idOf(user: unknown): unknown {
  if (!isRecord(user)) return asId(user);
  const field = ID_FIELDS.find((name) => asId(user[name]) !== undefined);
  if (field === undefined) return undefined;
  const tenant = TENANT_FIELDS.map((name) => [name, asId(isRecord(user[name]) ? user[name].id : user[name])] as const);
  return { ...Object.fromEntries(tenant), [field]: asId(user[field]) };
}

function authenticatedUser(req: IncomingMessage): unknown {
  const { user, auth } = req as { user?: unknown; auth?: unknown };
  return idOf(user) ?? idOf(auth) ?? (isRecord(auth) ? idOf(auth.payload) : undefined);
}

const headersLike = ({ headers }: IncomingMessage, wanted: RegExp, unwanted: RegExp): Record<string, unknown> =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => wanted.test(name) && !unwanted.test(name)));

/** A port or an address names one of the service's own processes, and a retry may reach another. */
function hostNames({ headers }: IncomingMessage): string[] {
  const forwarded = /\bhost="?([^";,]+)/i.exec(headers.forwarded ?? '')?.[1];
  return [headers.host ?? headers[':authority'], headers['x-forwarded-host'], forwarded].map((host) => {
    const name = String(host ?? '').replace(/^\[|\]?(?::\d+)?$/g, '');
    return isIP(name) ? '' : name.toLowerCase();
  });
}

const clientCertificate = ({ socket }: IncomingMessage): string | undefined =>
  (socket as Partial<TLSSocket> | undefined)?.getPeerCertificate?.().fingerprint256;

/** `name` is the answer of the `scope` option, and `hasScope` whether there is one. */
export function callerOf(req: IncomingMessage, key: string, name: string | undefined, hasScope: boolean): Caller {
  const origin = { hosts: hostNames(req), headers: headersLike(req, IDENTITY, NOT_IDENTITY) };
  if (name) return { keySpace: name, earlierKeySpace: name, apiKeys: {}, origin };

  const { authorization, cookie } = req.headers;
  // Beside a scope the header is wrapped, so that it can never pass for a caller's name.
  const byHeader = hasScope && authorization ? [authorization] : authorization;
  const unnamed = { earlierKeySpace: byHeader, cookie, apiKeys: headersLike(req, API_KEY, NOT_API_KEY) };
  const user = authenticatedUser(req);
  if (user !== undefined) return { ...unnamed, keySpace: { user }, origin };
  // A refreshed token cannot be told from another caller's. So all tokens share a random key, and the second gets 422.
  const keySpace = authorization && key.length >= RANDOM_KEY_LENGTH ? { anyToken: true } : byHeader;
  return { ...unnamed, keySpace, origin: { ...origin, authorization, certificate: clientCertificate(req) } };
}
