import type { Span } from '../../../../text/lines.js';
import { type Item, type Section, sectionOf } from '../outline.js';

export interface Heading extends Span {
  readonly title: string;
  readonly level: number;
}

/** Puts each item under the heading before it, and each heading under the nearest higher one. */
export function nest(parts: Iterable<Heading | Item>): Section[] {
  const top: Section[] = [];
  const open: { level: number; sections: Section[] }[] = [];
  let items: Item[] | undefined;
  for (const part of parts) {
    if ('level' in part) {
      const { title, level, start, end } = part;
      while ((open.at(-1)?.level ?? 0) >= level) open.pop();
      const sections: Section[] = [];
      items = [];
      (open.at(-1)?.sections ?? top).push(sectionOf(title, { start, end }, items, sections));
      open.push({ level, sections });
    } else if (items) {
      items.push(part);
    } else {
      items = [part];
      top.push(sectionOf('', { start: part.start, end: part.start }, items));
    }
  }
  return top;
}

export const BULLET = /^[ \t]*(?:[-*+•・]|\d{1,9}[.)])(?:[ \t\u00a0]+|$)/;

/** An item's lines without its bullet, and without the indentation that only keeps them under the bullet. */
export function withoutBullet(written: string): string {
  const width = BULLET.exec(written)?.[0].length ?? 0;
  const [first = '', ...rest] = written.slice(width).split(/\r\n?|\n/);
  const outdented = rest.map((line) => line.slice(Math.min(width, line.length - line.trimStart().length)));
  return [first, ...outdented].join('\n').trim();
}
