// Reads a directory tree that is drawn or indented in a fence.
import type { Line } from '../../text/lines.js';
import { isWithin } from '../../text/paths.js';

const ENTRY = /^([\s|`+\u2500-\u257f-]{0,200})([^\s#]\S*)/;
const BRANCH = /[├└]|[|`+]--/;
/** A tree with an entry such as `:id` shows addresses, and not files. */
const ROUTE_PARAMETER = /[─-] \/?:\w/;
const DIRECTORY = /^[\w.@()[\]/-]+$/;

interface TreeLine {
  readonly column: number;
  readonly name: string;
  readonly under?: string;
}

/** A name such as `<skill>/` or `~/.config/` stands for a directory that is not known. */
export const UNKNOWN_DIRECTORY = '?';

function directoryNamedBy({ name, under = '' }: TreeLine): string {
  if (under === UNKNOWN_DIRECTORY || !DIRECTORY.test(name)) return UNKNOWN_DIRECTORY;
  return `${under}/${name}`
    .split('/')
    .filter((part) => part !== '' && part !== '.')
    .join('/');
}

function entriesOf(lines: readonly Line[]): (TreeLine | undefined)[] {
  let above: TreeLine[] = [];
  return lines.map(({ text }) => {
    const [, indent = '', name = ''] = ENTRY.exec(text) ?? [];
    if (!/\w|^\.\/?$/.test(name)) return undefined;
    above = above.filter(({ column }) => column < indent.length);
    const parent = above.at(-1);
    const under = parent && (parent.name.endsWith('/') || BRANCH.test(indent)) ? directoryNamedBy(parent) : undefined;
    above.push({ column: indent.length, name, under });
    return above.at(-1);
  });
}

/** For each line, the directory that the lines above put it in, if they do. */
export function directoriesOf(lines: readonly Line[]): (string | undefined)[] {
  const entries = entriesOf(lines);
  const isRoutes = lines.some(({ text }) => ROUTE_PARAMETER.test(text));
  // In shop/shop/, the top is the project and the one below it is its package.
  const project = entries.find((entry) => entry && entry.name === `${entry.under}/`)?.under;
  return entries.map((entry) => {
    const under = entry?.under;
    if (under === undefined) return undefined;
    if (isRoutes) return UNKNOWN_DIRECTORY;
    return project !== undefined && isWithin(project, under) ? under.slice(project.length + 1) : under;
  });
}
