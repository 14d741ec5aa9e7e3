import { mention, plural } from '../../text/phrases.js';

/** What has happened in the repository since a packet's last commit. */
export interface Drift {
  readonly commits: number;
  readonly removed: readonly { readonly path: string; readonly renamedTo?: string }[];
}

function mentions(text: string, path: string): boolean {
  for (let at = text.indexOf(path); at !== -1; at = text.indexOf(path, at + 1)) {
    const before = text.slice(Math.max(0, at - 3), at).replace(/(?:\.\/|\\[nt])$/, ' ');
    const after = text.slice(at + path.length, at + path.length + 2);
    if (!/[\w./-]$/.test(before) && !/^(?:[\w/-]|\.\w)/.test(after)) return true;
  }
  return false;
}

export function driftWarnings(packetText: string, { commits, removed }: Drift): string[] {
  if (commits === 0) return [];
  return [
    `The repository has moved on: ${plural(commits, 'commit')} since the packet was last committed.`,
    ...removed
      .filter(({ path }) => mentions(packetText, path))
      .map(({ path, renamedTo }) => {
        const fate = renamedTo === undefined ? 'deleted' : `renamed to ${mention(renamedTo)}`;
        return `The packet mentions ${mention(path)}, which has since been ${fate}.`;
      }),
  ];
}
