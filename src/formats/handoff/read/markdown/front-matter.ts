import type { Entry } from '../document.js';

/** The keys of front matter that is not valid YAML, so that one slip does not also make its fields missing. */
export function keysByLine(text: string): Entry[] {
  const keys = [...text.matchAll(/^["']?(\w[\w -]{0,60})["']?:[ \t]*/gm)];
  return keys.map(({ 0: whole, 1: key = '', index }, position) => {
    const start = index + whole.length;
    const written = text.slice(start, keys[position + 1]?.index).trimEnd();
    const value = written.replace(/^(["'])(.*)\1$/, '$2');
    return { key, keySpan: { start: index, end: start }, value, span: { start, end: start + written.length } };
  });
}
