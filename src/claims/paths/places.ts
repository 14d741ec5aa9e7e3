// Where in the repository a written path may lead.
import type { Tree } from '../../model/repo.js';
import { ancestorsOf, baseName, endsIn, hasExtension, resolveWithin, withoutExtension } from '../../text/paths.js';
import type { Document } from '../document.js';
import type { Command } from '../read/commands.js';
import { isMadeBy, type PathMention, pathsIn } from '../read/paths.js';
import type { Part } from '../read/segments.js';
import { UNKNOWN_DIRECTORY } from '../read/trees.js';
import { basesOf } from '../subject.js';

export interface Resolved {
  /** The directory from which the path is read. */
  readonly base: string;
  readonly path: string;
}

export interface NamedPath extends PathMention {
  readonly document: Document;
  readonly command: Command | undefined;
  /** The likeliest first. */
  readonly places: readonly Resolved[];
  /** What it may be the end of, where a file leaves the start to the reader. The longest first. */
  readonly tails: readonly string[];
  /** It can hardly be anything but a path of this repository. */
  readonly isFirm: boolean;
  readonly part: Part;
}

/** Whether a real path is the written one. Code imports a file without its extension. */
export function isSpelledAs(real: string, written: string, { module, isDirectory, path }: PathMention): boolean {
  const mayLackExtension = module !== undefined || (!isDirectory && path.includes('/'));
  return endsIn(real, written) || (mayLackExtension && endsIn(withoutExtension(real), written));
}

/** It is there, or behind a link or a submodule, where git cannot see. */
export function mayBeThere(path: string, tree: Tree): boolean {
  const leadsElsewhere = (above: string): boolean => /^(?:symlink|submodule)$/.test(tree.kindOf(above) ?? '');
  return tree.kindOf(path) !== undefined || ancestorsOf(path).some(leadsElsewhere);
}

/** The real paths that end in `tail`. */
export const endingIn = (tail: string, mention: PathMention, tree: Tree): string[] =>
  [...new Set([...tree.namedLike(tail), ...tree.namedLike(`${baseName(tail)}.x`)])].filter((real) =>
    isSpelledAs(real, tail, mention),
  );

/** What stands between a base and the path: a tree's directories, or a command's cd. */
function prefixesOf(
  { under }: PathMention,
  command: Command | undefined,
  isDirectory: (path: string) => boolean,
): readonly string[] {
  if (under === undefined) {
    // The directory of a fresh clone is the root.
    const directories = command?.directories ?? [''];
    return directories.map((each) => (each === '' || isDirectory(each) ? each : each.replace(/^[^/]*\/?/, '')));
  }
  if (under === UNKNOWN_DIRECTORY) return [];
  // The top of a tree may be the name of the project.
  const [top = '', ...rest] = under.split('/');
  return isDirectory(top) ? [under] : [under, rest.join('/')];
}

function tailsOf({ path, setting, anchor, under, isDirectory }: PathMention, prefixes: readonly string[]): string[] {
  if (setting === 'link' || path.startsWith('../') || prefixes.length === 0) return [];
  // A tree whose top is no directory may have labels in place of directories.
  if (under !== undefined)
    return [
      ...prefixes.map((prefix) => (prefix === '' ? path : `${prefix}/${path}`)),
      ...(prefixes.length > 1 ? [path] : []),
    ];
  // With a slash before it and no extension, it is more often a route.
  const isPath =
    anchor === 'rooted'
      ? hasExtension(path)
      : isDirectory || hasExtension(path) || (setting !== 'prose' && path.includes('/'));
  return isPath ? [path] : [];
}

function isFirm(
  { path, setting, isDirectory, under, module, anchor }: PathMention,
  isRealDirectory: (path: string) => boolean,
): boolean {
  const [top = '', ...rest] = path.split('/');
  if (setting === 'link' || module !== undefined) return module === undefined;
  if (rest.length > (setting === 'prose' ? 1 : 0) && anchor !== 'rooted' && isRealDirectory(top)) return true;
  return (
    (rest.length > 0 || under !== undefined || anchor === 'exact') &&
    (hasExtension(path) || (isDirectory && setting !== 'prose'))
  );
}

/** Where a skill keeps its files. */
const OWN_FILE = /\b(?:scripts|references?|assets|templates|examples|resources)\/|^[\w-]+\.md$/;

/** Leaves out what a command makes, there and in the rest of its fence. */
export function* namedPathsIn(document: Document, tree: Tree): Generator<NamedPath> {
  const ownBases = basesOf(document.path, document.options);
  const isPortable = document.options.isPortable === true && !document.options.commands;
  const directoriesAt = (path: string, bases: readonly string[]): string[] =>
    bases.flatMap((base) => resolveWithin(base, path) ?? []).filter((each) => tree.kindOf(each) === 'directory');
  for (const part of document.parts) {
    const named = isPortable ? [] : document.directoriesAbove(part).flatMap((each) => directoriesAt(each, ownBases));
    const bases = [...new Set([...ownBases, ...named])];
    const isDirectory = (path: string): boolean => directoriesAt(path, bases).length > 0;
    const made = new Set<string>();
    const commandAt = (offset: number): Command | undefined => document.commandAt(part, offset);
    // What a portable skill says of any other path is about its user's project.
    const segments = part
      .segments()
      .filter(
        (segment) =>
          !isPortable || segment.setting === 'link' || (segment.setting !== 'prose' && OWN_FILE.test(segment.text)),
      );
    for (const mention of segments.flatMap((segment) => pathsIn(segment, commandAt))) {
      if (isPortable && mention.setting !== 'link' && !(OWN_FILE.test(mention.path) && hasExtension(mention.path)))
        continue;
      const command =
        mention.under === undefined && mention.setting !== 'prose' ? commandAt(mention.at.start) : undefined;
      if (command && isMadeBy(mention, command)) made.add(mention.path);
      if (made.size > 0 && [mention.path, ...ancestorsOf(mention.path)].some((path) => made.has(path))) continue;
      const prefixes = prefixesOf(mention, command, isDirectory);
      // A link is followed by a program, which does not read where the file says that paths start.
      const starts = mention.setting === 'link' ? ownBases : bases;
      const places = prefixes
        .flatMap((prefix) => starts.flatMap((base) => resolveWithin(base, prefix) ?? []))
        .flatMap((base): Resolved | [] => {
          const path = resolveWithin(base, mention.path);
          return path === undefined ? [] : { base, path };
        });
      const tails = document.options.isPortable ? [] : tailsOf(mention, prefixes);
      if (places.length > 0)
        yield { ...mention, document, part, command, places, tails, isFirm: isFirm(mention, isDirectory) };
    }
  }
}
