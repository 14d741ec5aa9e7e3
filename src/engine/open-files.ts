// Size limits, links, stand-ins and what is ignored: once, for every format.
import type { Chosen, Format, SourceFile } from '../model/format.js';
import { MIB } from '../model/limits.js';
import type { Run } from '../model/run.js';
import { type Content, isBlob, PEEK_BYTES, readEach, type ReadRequest } from '../model/snapshot.js';
import { decode } from '../parse/decode.js';
import { openText } from '../parse/open.js';

const SYMLINK_REASON = 'a symbolic link, which is not followed';

type Limits = Pick<Format<never>, 'maxBytes' | 'readsLinks'>;

export interface OpenedFile {
  readonly chosen: Chosen;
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

function requestFor(chosen: Chosen, { maxBytes }: Limits): ReadRequest {
  const { path, isReliedOn: follow, startsRight } = chosen;
  return startsRight ? { path, follow, maxBytes: Math.min(MIB, maxBytes), peek: true } : { path, follow, maxBytes };
}

/** Yields the chosen files in order. A search says nothing of the ones that it ignores, and a change lists them. */
export async function* openFiles(files: readonly Chosen[], limits: Limits, run: Run): AsyncGenerator<OpenedFile> {
  const wanted: (ReadRequest & { chosen: Chosen; ignored: string | undefined })[] = [];
  for (const chosen of files.filter(({ kind }) => kind !== 'submodule')) {
    const ignored = chosen.isReliedOn || chosen.isIncluded ? undefined : run.selection.whyIgnored(chosen);
    if (ignored && chosen.status === 'found') continue;
    if (ignored && chosen.certainty === 'certain') yield { chosen, skipped: ignored };
    else wanted.push({ ...requestFor(chosen, limits), chosen, ignored });
  }
  for await (const [{ chosen, ignored, ...request }, first] of readEach(run.repo.readBytes, wanted)) {
    run.onFile?.();
    const isLink = chosen.kind === 'symlink' && !chosen.isReliedOn;
    const unavailable = isLink && !limits.readsLinks ? SYMLINK_REASON : standInReason(first);
    if (unavailable) {
      if (chosen.certainty !== 'possible') yield { chosen, skipped: ignored ?? unavailable };
      continue;
    }
    if (chosen.startsRight && !(isBlob(first) && chosen.startsRight(decode(first.bytes.subarray(0, PEEK_BYTES)))))
      continue;
    const isPartial = isBlob(first) && first.size > request.maxBytes && request.maxBytes < limits.maxBytes;
    const [content] = isPartial
      ? await run.repo.readBytes([{ ...request, peek: false, maxBytes: limits.maxBytes }])
      : [first];
    yield {
      chosen,
      skipped: ignored,
      file: { ...chosen, kind: isLink ? 'symlink' : 'file', ...openText(content, limits.maxBytes) },
    };
  }
}
