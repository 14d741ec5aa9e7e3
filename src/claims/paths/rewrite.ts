// Writes a path's new name as the old one was written.
import type { Edit } from '../../text/edits.js';
import { textAt } from '../../text/lines.js';
import { baseName, isWithin, relativeTo, withoutExtension } from '../../text/paths.js';
import type { NamedPath } from './places.js';

/** Read from where the old one was read. An entry cannot leave its place in a drawn tree. */
function respelled(named: NamedPath, from: string, to: string): string | undefined {
  const { path, places, setting, anchor, under, module, command } = named;
  const hadExtension = baseName(from) === baseName(path);
  const [old, fresh] = hadExtension ? [from, to] : [withoutExtension(from), withoutExtension(to)];
  const place = places.find((each) => each.path === old);
  const base = place?.base ?? old.slice(0, Math.max(0, old.length - path.length - 1));
  if (module === 'dotted')
    return isWithin(base, fresh) && /^[\w/]+$/.test(relativeTo(base, fresh))
      ? relativeTo(base, fresh).replaceAll('/', '.')
      : undefined;
  const relative = relativeTo(base, fresh);
  if (!relative.startsWith('../')) return relative;
  if (under !== undefined || module !== undefined) return undefined;
  if (!place) return command ? undefined : fresh;
  // Outside a link or a command, a path from the root reads better than one that climbs.
  return setting === 'link' || anchor === 'exact' || command !== undefined || path.startsWith('../') ? relative : fresh;
}

/** Any of these might end the word, the code span or the string that holds it. */
const UNSAFE = /[\s!"#$&'*,:;<=>?\\`{|}]/;

export function editFor(named: NamedPath, from: string, to: string): Edit | undefined {
  const { at, setting, command, document } = named;
  const name = respelled(named, from, to);
  if (name === undefined) return undefined;
  const old = textAt(document.text, at);
  const keepsSpaces = old.includes(' ');
  const isEncoded = setting === 'link' && !keepsSpaces && (old.includes('%') || /[\s()]/.test(name));
  const text = isEncoded ? encodeURI(name).replaceAll('(', '%28').replaceAll(')', '%29') : name;
  if (UNSAFE.test(keepsSpaces ? text.replaceAll(' ', '') : text)) return undefined;

  const word = command?.words.find(({ start, end }) => start <= at.start && at.start < end);
  if (!word || !/[()[\]]/.test(text) || /^["']/.test(textAt(document.text, word))) return { ...at, text };
  const [before, after] = [document.text.slice(word.start, at.start), document.text.slice(at.end, word.end)];
  return word.isLiteral && !/["'\\]/.test(before + after)
    ? { start: word.start, end: word.end, text: `'${before}${text}${after}'` }
    : undefined;
}
