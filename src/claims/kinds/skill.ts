// The skill or command that a line calls, as `/ship`, is in the repository.
import type { Query, Tree } from '../../model/repo.js';
import { oncePer } from '../../text/lazy.js';
import { mention } from '../../text/phrases.js';
import { isComment } from '../code/source.js';
import { type Claim, type ClaimKind, FALSE, type Ruling, toReread, TRUE, whoDid } from '../kind.js';
import { destinationOf } from '../paths/moves.js';
import { cameLater, type Removal, removalsIn } from '../paths/removals.js';
import { speaksOfRepository } from '../subject.js';
import { isOnlyUntracked, removedPath } from './path.js';

const DEFINITION =
  /(?:^|\/)(?:skills?\/(?:[^/]+\/)*?([^/]+)(?:\/SKILL\.md)?|(?:commands?|prompts|workflows)\/(?:[^/]+\/)*([^/]+?)(?:\.prompt)?\.(?:md|toml))$/;

function skillAt(path: string): string | undefined {
  const [, skill, command] = DEFINITION.exec(path) ?? [];
  return skill ?? command;
}

const skillsIn = oncePer(({ paths }: Tree) => new Set(paths.map(skillAt)));

/** The agent's own commands outlive a project's of the same name. */
const BUILT_IN =
  /^(?:review|init|help|clear|compact|plan|model|status|test|security-review|simplify|debug|code-review)$/;

const CALL = /(?<=^|[\s(*"])(?<!(?:GET|POST|PUT|PATCH|DELETE) )\/(?<name>[a-z][\w-]*)(?=$|[\s,)*"]|[.:;](?:\s|$))/g;

/** Code that has `/ship` too may answer to it, as a route or as the product's own command. */
const startsWithSlash: Query['counts'] = (text, offset) =>
  /["'`\s]\/$/.test(text.slice(Math.max(0, offset - 2), offset)) && !isComment(text, offset);

export const skillKind: ClaimKind<string> = {
  rules: [removedPath],
  isMadeIn: speaksOfRepository,

  cues: ({ changes }) => changes.flatMap(({ path, status }) => (status === 'deleted' ? (skillAt(path) ?? []) : [])),

  *extract(document): Generator<Claim<string>> {
    for (const { text, start, end, setting } of document.parts.flatMap((part) => part.segments())) {
      if (setting === 'code' && /^[\w-]+$/.test(text) && /^`\W* skill\b/.test(document.text.slice(end, end + 12)))
        yield { value: text, at: { start, end }, isVague: true };
      for (const { groups: { name = '' } = {}, index } of setting === 'link' || setting === 'source'
        ? []
        : text.matchAll(CALL)) {
        if (!BUILT_IN.test(name))
          yield { value: name, at: { start: start + index + 1, end: start + index + 1 + name.length }, isVague: true };
      }
    }
  },

  evaluate: async ({ value }, view) => (skillsIn(await view.tree()).has(value) ? TRUE : FALSE),

  trace({ value: name, at }, period, repo) {
    const removals = removalsIn(period.revisions);
    const candidates = [...removals.namedLike(name), ...removals.namedLike(`${name}.prompt.md`)].map((each) =>
      each.isDirectory ? removals.at(`${each.path}/SKILL.md`) : each,
    );
    const [removal] = candidates
      .filter(
        (each): each is Removal =>
          each !== undefined &&
          /(?:^|\/)\.[\w-]+\//.test(each.path) &&
          skillAt(each.path) === name &&
          !cameLater(each, period),
      )
      .sort((a, b) => a.index - b.index);
    if (!removal) return undefined;
    const { revision, path } = removal;
    const ruling = async (): Promise<Ruling | undefined> => {
      const move = await destinationOf(removal, period.revisions, await repo.tree());
      const successor = move?.isCertain ? skillAt(move.to) : undefined;
      // A skill is called by the name in its front matter, wherever it lies.
      const keepsName = move && /^name: *["']?([\w-]+)/m.exec((await repo.read(move.to))?.text ?? '')?.[1] === name;
      if (keepsName || (await isOnlyUntracked(removal, repo))) return undefined;
      const fate =
        successor === undefined
          ? `${whoDid(revision, 'delete')} with ${mention(path)}`
          : `${whoDid(revision, 'rename')} to ${mention(successor)}`;
      const message = `names the skill ${name}, which ${fate}`;
      const uses = await repo.search({ word: name, enough: 1, counts: startsWithSlash });
      if (uses) return toReread(message, 0.6);
      const isCertain = successor !== undefined && uses === 0;
      return { rule: removedPath, message, successor, edit: isCertain ? { ...at, text: successor } : undefined };
    };
    return { revision, what: path, ruling };
  },
};
