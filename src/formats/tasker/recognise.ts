// Tells an export from other files, by its path or its first element. It loads no parser.
import type { Candidate } from '../../model/format.js';
import type { Run } from '../../model/run.js';

const EXPORT_SUFFIX = /\.(tsk|prf|prj|scn)\.xml$/i;

export const suffixOf = (path: string): string | undefined => EXPORT_SUFFIX.exec(path)?.[1]?.toLowerCase();

/** The name of the first element, read without a parser from the start of a file. */
export function rootName(text: string): string | undefined {
  let at = text.indexOf('<');
  while (at !== -1 && /[?!]/.test(text.charAt(at + 1))) {
    const end = text.indexOf(text.startsWith('<!--', at) ? '-->' : '>', at);
    at = end === -1 ? -1 : text.indexOf('<', end);
  }
  return at === -1 ? undefined : /^<([\w:.-]+)/.exec(text.slice(at, at + 100))?.[1];
}

export const startsAsExport = (start: string): boolean => rootName(start) === 'TaskerData';

export const isXml = (path: string): boolean => /\.xml$/i.test(path);

/** A file that the user names may be XML, whatever its extension. */
export const mayBeExport = ({ path, isReliedOn }: Candidate): boolean =>
  isXml(path) || (isReliedOn && !/\.(?:json|ya?ml|md)$/i.test(path));

export const mayConcernExports = (candidates: readonly Candidate[], { config, repo }: Run): boolean =>
  config.tasker.include.length > 0 || candidates.some(mayBeExport) || repo.deleted.some(isXml);
