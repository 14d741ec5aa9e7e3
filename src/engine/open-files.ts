// Size limits, links, stand-ins and what is ignored: once, for every format.
import type { Claim, Format, SourceFile } from '../model/format.js';
import { MIB } from '../model/limits.js';
import type { Run } from '../model/run.js';
import { type Content, isBlob, PEEK_BYTES, readEach, type ReadRequest } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { openText } from '../parse/open.js';

const SYMLINK_REASON = 'a symbolic link, which is not followed';

type Limits = Pick<Format<never>, 'maxBytes' | 'readsLinks'>;

export interface OpenedClaim {
  readonly claim: Claim;
  /** Why the file is not checked, if it is the format's own. */
  readonly skipped?: string;
  /** Undefined if the content is not needed, or not available. */
  readonly file?: SourceFile;
}

/** The reason to skip a file whose real content is kept somewhere else. */
function standInReason(content: Content): string | undefined {
  if (!isBlob(content)) return undefined;
  const head = Buffer.from(content.bytes.subarray(0, 32)).toString('latin1');
  if (head.startsWith('\0GITCRYPT')) return 'encrypted by git-crypt, so its content is not available';
  return head.startsWith('version https://git-lfs') ? 'a Git LFS pointer, so its content is not available' : undefined;
}

function requestFor(claim: Claim, { maxBytes }: Limits): ReadRequest {
  const { path, isReliedOn: follow, startsRight } = claim;
  return startsRight ? { path, follow, maxBytes: Math.min(MIB, maxBytes), peek: true } : { path, follow, maxBytes };
}

/** Yields the claimed files in order. A search says nothing of the ones that it ignores, and a change lists them. */
export async function* openFiles(claims: readonly Claim[], limits: Limits, run: Run): AsyncGenerator<OpenedClaim> {
  const wanted: (ReadRequest & { claim: Claim; ignored: string | undefined })[] = [];
  for (const claim of claims.filter(({ kind }) => kind !== 'submodule')) {
    const ignored = claim.isReliedOn || claim.isIncluded ? undefined : run.selection.whyIgnored(claim);
    if (ignored && claim.status === 'found') continue;
    if (ignored && claim.certainty === 'certain') yield { claim, skipped: ignored };
    else wanted.push({ ...requestFor(claim, limits), claim, ignored });
  }
  for await (const [{ claim, ignored, ...request }, first] of readEach(run.snapshot, wanted)) {
    run.onFile?.();
    const isLink = claim.kind === 'symlink' && !claim.isReliedOn;
    const unavailable = isLink && !limits.readsLinks ? SYMLINK_REASON : standInReason(first);
    if (unavailable) {
      if (claim.certainty !== 'possible') yield { claim, skipped: ignored ?? unavailable };
      continue;
    }
    if (claim.startsRight && !(isBlob(first) && claim.startsRight(decode(first.bytes.subarray(0, PEEK_BYTES)))))
      continue;
    const isPartial = isBlob(first) && first.size > request.maxBytes && request.maxBytes < limits.maxBytes;
    const [content] = isPartial
      ? await run.snapshot.read([{ ...request, peek: false, maxBytes: limits.maxBytes }])
      : [first];
    yield {
      claim,
      skipped: ignored,
      file: { ...claim, kind: isLink ? 'symlink' : 'file', ...openText(content, limits.maxBytes) },
    };
  }
}
