// Files' contents, for as few of the repository's hourly calls as possible.
import { createHash } from 'node:crypto';
import { MIB } from '../../model/limits.js';
import { type Blob, isBlob } from '../../model/snapshot.js';
import type { BlobReader } from '../git/blobs.js';
import { type Api, ApiError, fewAtOnce } from './api.js';

export interface RemoteBlob {
  readonly id: string;
  readonly size: number;
}

/** For fewer blobs than `least`, a query saves too little. GitHub cuts off a longer text than `blobBytes`. */
const QUERY = { least: 5, most: 100, bytes: 4 * MIB, blobBytes: 400_000 };

function hasId(bytes: Buffer, id: string): boolean {
  const hash = createHash(id.length === 64 ? 'sha256' : 'sha1');
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
}

/** Those of `blobs`, from the first on, that one query has room for. */
function firstThatFit(blobs: readonly RemoteBlob[]): RemoteBlob[] {
  let bytes = 0;
  return blobs.slice(0, QUERY.most).filter(({ size }) => (bytes += size) <= QUERY.bytes);
}

const distinct = (blobs: readonly RemoteBlob[]): RemoteBlob[] => [
  ...new Map(blobs.map((blob) => [blob.id, blob])).values(),
];

/** An id names the same bytes everywhere, so a checkout of any commit saves calls, and no blob is fetched twice. */
export class BlobStore {
  private readonly fetched = new Map<string, Buffer>();
  /** The checkout has these, or a query could not give them. */
  private readonly notQueried = new Set<string>();
  private canQuery = true;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly api: Api,
    /** `owner/name` */
    private readonly repository: string,
    private readonly local: BlobReader | undefined,
  ) {}

  /** By id. `likely` are those that may be wanted next; they fill up a query that is made anyway. */
  read(wanted: readonly RemoteBlob[], likely: () => readonly RemoteBlob[]): Promise<Map<string, Uint8Array>> {
    // One at a time, so that each read finds what the one before it fetched.
    const result = this.turn.then(() => this.load(distinct(wanted), likely));
    this.turn = result.catch(() => undefined);
    return result;
  }

  private async load(
    wanted: readonly RemoteBlob[],
    likely: () => readonly RemoteBlob[],
  ): Promise<Map<string, Uint8Array>> {
    const found = new Map<string, Uint8Array>();
    for (const [id, { bytes }] of await this.inCheckout(wanted, Infinity)) found.set(id, bytes);
    const remote = wanted.filter(({ id }) => !found.has(id));
    while (remote.some((blob) => this.isQueryable(blob))) {
      const batch = await this.nextBatch([...remote, ...likely()]);
      if (batch.length < QUERY.least) break;
      await this.query(batch);
    }
    await fewAtOnce(remote, async ({ id }) => found.set(id, this.fetched.get(id) ?? (await this.download(id))));
    return found;
  }

  private async inCheckout(blobs: readonly RemoteBlob[], maxBytes: number): Promise<Map<string, Blob>> {
    const contents = await this.local?.read(blobs.map(({ id }) => ({ name: id, maxBytes }))).catch(() => undefined);
    return new Map(blobs.flatMap(({ id }, index) => (isBlob(contents?.[index]) ? [[id, contents[index]]] : [])));
  }

  private isQueryable({ id, size }: RemoteBlob): boolean {
    return this.canQuery && size <= QUERY.blobBytes && !this.fetched.has(id) && !this.notQueried.has(id);
  }

  private async nextBatch(candidates: readonly RemoteBlob[]): Promise<RemoteBlob[]> {
    const open = distinct(candidates.filter((blob) => this.isQueryable(blob)));
    for (const id of (await this.inCheckout(open, 0)).keys()) this.notQueried.add(id);
    return firstThatFit(open.filter((blob) => this.isQueryable(blob)));
  }

  /** GraphQL gives text and not bytes, so a text counts only if it has the blob's id. */
  private async query(batch: readonly RemoteBlob[]): Promise<void> {
    const [owner, name] = this.repository.split('/');
    const objects = batch.map(({ id }) => `b${id}: object(oid: "${id}") { ... on Blob { text } }`).join(' ');
    const query = `query($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { ${objects} } }`;
    try {
      const request = { method: 'POST', path: '/graphql', body: { query, variables: { owner, name } } } as const;
      const { data } = await this.api.call(request, 'blobTexts');
      for (const { id } of batch) {
        const bytes = Buffer.from(data.data.repository[`b${id}`]?.text ?? '');
        if (hasId(bytes, id)) this.fetched.set(id, bytes);
        else this.notQueried.add(id);
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.canQuery = false;
    }
  }

  private async download(id: string): Promise<Buffer> {
    const bytesOf = ({ content }: { readonly content: string }): Buffer => Buffer.from(content, 'base64');
    const bytes = bytesOf(await this.api.get(`/git/blobs/${id}`, 'blob', (blob) => hasId(bytesOf(blob), id)));
    this.fetched.set(id, bytes);
    return bytes;
  }
}
