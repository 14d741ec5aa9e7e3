import {
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { causeOf, codeOf } from '../../model/errors.js';
import { type Content, PEEK_BYTES } from '../../model/snapshot.js';

/** A path in the form that reports use. */
export const relativePath = (root: string, absolute: string): string => relative(root, absolute).split(sep).join('/');

export const isOutside = (path: string): boolean => path === '..' || path.startsWith('../') || isAbsolute(path);

/** The closest directory, from `start` upwards, that has `name` in it. */
export function nearestWith(name: string, start: string): string | undefined {
  for (let directory = start; ; directory = dirname(directory)) {
    if (existsSync(resolve(directory, name))) return directory;
    if (dirname(directory) === directory) return undefined;
  }
}

function readStart(file: string): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const bytes = Buffer.alloc(PEEK_BYTES);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

function attempt(read: () => Content): Content {
  try {
    return read();
  } catch (error) {
    return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR' ? undefined : { failure: causeOf(error) };
  }
}

/** Follows links: for a file that the user chose. */
export const readFile = (file: string, maxBytes: number): Content =>
  attempt(() => {
    const stats = statSync(file);
    if (!stats.isFile()) return { failure: stats.isDirectory() ? 'it is a directory' : 'it is not an ordinary file' };
    return { size: stats.size, bytes: stats.size > maxBytes ? readStart(file) : readFileSync(file) };
  });

const LEADS_OUT = { failure: 'it is reached through a symbolic link that leads out of the repository' };

/** Reads files below a root, and follows no link out of it. */
export class Directory {
  private readonly realRoot: string;
  private readonly containedDirectories = new Map<string, boolean>();

  constructor(
    readonly root: string,
    /** Outside git there is no repository for a link to leave. */
    private readonly isRepository: boolean,
  ) {
    this.realRoot = realpathSync.native(root);
  }

  absolute(path: string): string {
    return resolve(this.root, path);
  }

  /** Whether an existing path is still below the root once its links are followed. */
  contains(file: string): boolean {
    return !this.isRepository || !isOutside(relativePath(this.realRoot, realpathSync.native(file)));
  }

  /** A link's content is its target, unless `follow` is set. */
  read(path: string, maxBytes: number, follow = false): Content {
    const file = this.absolute(path);
    // Only the user names a path outside the root.
    const isConfined = !isOutside(path);
    return attempt(() => {
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (!stats) return undefined;
      if (isConfined && !this.containsDirectory(dirname(file))) return LEADS_OUT;
      if (!stats.isSymbolicLink()) return readFile(file, maxBytes);
      if (follow) return isConfined && !this.contains(file) ? LEADS_OUT : readFile(file, maxBytes);
      const bytes = Buffer.from(readlinkSync(file).split(sep).join('/'));
      return { size: bytes.length, bytes };
    });
  }

  private containsDirectory(directory: string): boolean {
    const contained = this.containedDirectories.get(directory) ?? this.contains(directory);
    this.containedDirectories.set(directory, contained);
    return contained;
  }
}

export function namesIn(directory: string): string[] {
  try {
    return statSync(directory, { throwIfNoEntry: false }) ? readdirSync(directory) : [];
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return [];
    throw error;
  }
}
