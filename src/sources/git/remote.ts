import { askGit } from './process.js';
import type { Repository } from './repository.js';

export interface Remote {
  /** In lower case, with no user or port. */
  readonly host: string;
  /** `owner/name`, or `group/subgroup/name` on GitLab. */
  readonly name: string;
}

/** `scheme://user@host:port/path`. As npm writes it, a colon may stand for that slash. */
const URL_FORM = /^[a-z][\w+.-]*:\/\/(?:[^/]*@)?(?<host>\[[^\]/]+\]|[^/:@]+)(?::\d*\/|[:/])(?<path>.*)$/i;
/** `user@host:path`. One letter before the colon is a Windows drive. */
const SCP_FORM = /^(?:[^/:@]*@)?(?<host>\[[^\]/]+\]|[^/:@]{2,}):(?!\/\/)(?<path>.*)$/;
/** `helper::address` names the program that fetches the address. */
const HELPER_PREFIX = /^[\w+.-]+::/;

/** Undefined for a local path, and for an address with no owner in it. */
export function parseRemote(url: string): Remote | undefined {
  const address = url.replace(HELPER_PREFIX, '');
  const { host, path = '' } = (URL_FORM.exec(address) ?? SCP_FORM.exec(address))?.groups ?? {};
  const name = path
    .split('/')
    .filter(Boolean)
    .join('/')
    .replace(/\.git$/i, '');
  if (host === undefined || /^file:/i.test(address) || !/^\w[\w.-]*(?:\/[\w.-]+)+$/.test(name)) return undefined;
  return { host: host.toLowerCase(), name };
}

export async function originOf(repository: Repository): Promise<Remote | undefined> {
  const url = await askGit(repository, ['config', '--get', 'remote.origin.url']);
  if (url === undefined) return undefined;
  const written = parseRemote(url);
  // `insteadOf` may send a full address to a mirror, so it is applied only to a shorthand such as `gh:acme/shop`.
  if (written?.host.includes('.')) return written;
  return parseRemote((await askGit(repository, ['remote', 'get-url', 'origin'])) ?? '') ?? written;
}
