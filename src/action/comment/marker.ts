// The comment's first line. It is stored data: later versions must keep reading version 1.

export interface Marker {
  /** Keeps the comments of several jobs apart. */
  readonly commentKey: string;
  readonly key: string;
  readonly digest: string;
  readonly status: number;
  readonly expiresAt: number;
}

/** No key can end the HTML comment or add a field. */
export const encodeKey = (key: string): string =>
  new URLSearchParams({ key }).toString().slice('key='.length).replaceAll('--', '-%2D');

export function formatMarker({ commentKey, key, digest, status, expiresAt }: Marker): string {
  const fields = {
    comment: encodeKey(commentKey),
    key: encodeKey(key),
    digest,
    status,
    expires: new Date(expiresAt).toISOString(),
  };
  return `<!-- handoff-gate v1 ${Object.entries(fields)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ')} -->`;
}

/** Only a marker at the very start counts. Fields that it does not know are ignored. */
export function parseMarker(body: string): Marker | undefined {
  const [, written] = /^<!-- handoff-gate v\d+ ([^\n]*?) -->/.exec(body) ?? [];
  const fields = new URLSearchParams(written?.replaceAll(' ', '&'));
  const commentKey = fields.get('comment');
  if (commentKey === null) return undefined;
  return {
    commentKey,
    key: fields.get('key') ?? '',
    digest: fields.get('digest') ?? '',
    status: Number(fields.get('status')),
    expiresAt: Date.parse(fields.get('expires') ?? ''),
  };
}
