import { getOctokit } from '@actions/github';
import { isRecord } from '../../text/values.js';
import type { Reply, Transport } from './api.js';

export interface Endpoint {
  readonly token: string | undefined;
  /** `owner/name` */
  readonly repository: string;
  readonly apiUrl: string;
  /** On GitHub Enterprise Server it is not below the REST URL. */
  readonly graphqlUrl: string | undefined;
}

const silent = (): void => undefined;

/** Octokit reads the proxy variables. It has no retry plugin, which would repeat a POST. */
export function octokitTransport({ token, repository, apiUrl, graphqlUrl }: Endpoint): Transport {
  if (token === undefined)
    return () => Promise.resolve({ status: 401, headers: {}, data: { message: 'the github-token input is empty' } });
  const octokit = getOctokit(token, {
    baseUrl: apiUrl,
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
  return async ({ method, path, body, headers }, timeoutMs) => {
    const url = path === '/graphql' ? (graphqlUrl ?? path) : `/repos/${repository}${path}`;
    try {
      return await octokit.request({
        method,
        url,
        data: body,
        headers,
        request: { signal: AbortSignal.timeout(timeoutMs) },
      });
    } catch (error) {
      if (isRecord(error) && isRecord(error.response)) return error.response as unknown as Reply;
      throw error;
    }
  };
}
