// The files that reach an agent, as two formats. One takes those that are known by their names, before the handoff
// formats have their turn. The other takes those that are only pointed at, if no format knew them as something else.
import { CLAIM_RULES } from '../../claims/rules.js';
import { type ClaimSubject, type DocumentOptions, REFERENCES_CHECK, syntaxOf } from '../../claims/subject.js';
import {
  type Candidate,
  type CheckSummary,
  type Chosen,
  type Format,
  type Reading,
  type SourceFile,
  untouchedAmong,
} from '../../model/format.js';
import { isChange } from '../../model/intent.js';
import { MAX_TEXT_BYTES } from '../../model/limits.js';
import { withSeverity } from '../../model/rule.js';
import type { Run } from '../../model/run.js';
import type { Entry } from '../../model/snapshot.js';
import { conflictMarkersRule, credentialLikeRule, hiddenTextRule, secretRule } from '../../safety/rules.js';
import { baseName } from '../../text/paths.js';
import { packageOf, packagesOf, pluginOf } from './read/published.js';
import { aliasesOf, type FileRole, rolesByName, rolesByPointer } from './read/roles.js';
import { commandsIn } from './read/settings.js';
import { HEALTH_RULES } from './rules/index.js';
import { MISPLACED_RULES } from './rules/misplaced.js';
import type { ContextSubject } from './subject.js';

type Subject = ContextSubject & ClaimSubject;

const HEALTH = { name: 'health', detail: 'agents can load it' };
const SAFETY = [
  { name: 'structure', detail: 'no merge conflict' },
  { name: 'safety', detail: 'no key or hidden text' },
];

/** Pictures, fonts, sound and archives, which no agent reads as text. */
const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|ico|icns|pdf|[ot]tf|woff2?|mp[34]|wav|mov|webm|zip|gz|tgz|jar|wasm)$/i;

const makesClaims = ({ kind }: FileRole): boolean => kind !== 'data';

function checksOf({ kind, isReliedOn }: SourceFile, role: FileRole): CheckSummary[] {
  if (kind === 'symlink') return [HEALTH];
  const claims = makesClaims(role) ? [REFERENCES_CHECK] : [];
  if (role.kind === 'page') return [...(isReliedOn ? SAFETY : []), ...claims];
  return role.kind === 'data' ? SAFETY : [HEALTH, ...SAFETY, ...claims];
}

function labelOf({ kind, portableIn }: FileRole): string {
  if (kind === 'settings') return 'agent settings';
  if (kind === 'page') return 'page';
  return portableIn === undefined ? 'context file' : 'skill or plugin file';
}

/** Such a page speaks of some other project, or of another time. */
const SAMPLE_OR_ARCHIVED =
  /(?:^|\/)skills?\/[^/]+\/(?:evals|examples|assets|fixtures)\/|(?:^|\/)(?:archived?|templates)\//;

const documentOf = (file: SourceFile, { kind, portableIn, hasImports }: FileRole): DocumentOptions => ({
  syntax: kind === 'settings' ? 'data' : syntaxOf(file.path),
  hasImports,
  isPortable: portableIn !== undefined || SAMPLE_OR_ARCHIVED.test(file.path),
  isPage: kind === 'page',
  commands: kind === 'settings' ? commandsIn(file) : undefined,
});

function readAs(role: FileRole, file: SourceFile, run: Run): Reading<Subject> {
  const { fault } = file;
  if (!fault || fault.ruleId === 'file/empty') {
    const subject = { file, text: file.text, run, role, document: documentOf(file, role) };
    return { subject, checks: checksOf(file, role), label: labelOf(role) };
  }
  // A skill may hold long pages and any kind of data. The engine still searches what is skipped for keys.
  const mustBeText = role.kind === 'instructions' || (role.kind === 'reference' && fault.ruleId !== 'file/too-large');
  return file.isReliedOn || mustBeText ? { fault } : { skipped: fault.message };
}

function choice(file: Candidate, role: FileRole | undefined): Chosen[] {
  if (!role) return [];
  if (file.isUntouched && !makesClaims(role) && file.kind !== 'symlink') return [];
  if (MEDIA.test(file.path) && !file.isReliedOn) return [];
  return [{ ...file, certainty: role.kind === 'data' && !file.isReliedOn ? 'possible' : 'certain', isIncluded: true }];
}

const COMMON = {
  kind: 'context',
  label: 'context file',
  checks: [HEALTH, ...SAFETY].map(({ name }) => name),
  maxBytes: MAX_TEXT_BYTES,
  readsLinks: true,
  findingsOnly: true,
  checksTogether: true,
  rules: [
    ...HEALTH_RULES,
    conflictMarkersRule,
    secretRule,
    hiddenTextRule,
    // Guidance often shows how to call a service, so what only looks like a credential does not block.
    withSeverity(credentialLikeRule, 'warning'),
    ...CLAIM_RULES,
  ],
} satisfies Omit<Format<Subject>, 'choose' | 'read'>;

/** The skills and plugins in which the change removes a file or edits a page. Nothing else can make theirs untrue. */
async function changedPackages(run: Run): Promise<ReadonlySet<string>> {
  const { deleted, targets } = run.repo;
  const packages = await packagesOf(run);
  const edited = targets.filter(({ path, status }) => status === 'modified' && path.endsWith('.md'));
  const paths = [...deleted, ...edited.map(({ path }) => path)];
  return new Set(
    paths.flatMap((path) => [packageOf(path, packages), pluginOf(path, packages)]).filter((each) => each !== undefined),
  );
}

/** The untouched files that their names do not give away: those behind links, and those of a changed package. */
async function moreUntouched(changed: ReadonlySet<string>, run: Run): Promise<Entry[]> {
  const [tree, aliases, packages] = await Promise.all([run.repo.tree(), aliasesOf(run), packagesOf(run)]);
  const isInChanged = (path: string): boolean => path.endsWith('.md') && changed.has(packageOf(path, packages) ?? '/');
  const paths = new Set([...aliases.keys(), ...(changed.size > 0 ? tree.paths.filter(isInChanged) : [])]);
  return [...paths].map((path) => ({ path, kind: 'file' }));
}

export const contextFormat: Format<Subject> = {
  ...COMMON,
  repositoryRules: MISPLACED_RULES,

  async choose(candidates, run) {
    const [roleOf, changed] = await Promise.all([rolesByName(run), changedPackages(run)]);
    const offered = new Set(candidates.map(({ path }) => path));
    const more = isChange(run.intent) ? await moreUntouched(changed, run) : [];
    return candidates
      .concat(
        untouchedAmong(
          more.filter(({ path }) => !offered.has(path)),
          run,
        ),
      )
      .flatMap((file) => {
        const role = roleOf(file.path);
        const isUnaffected = file.isUntouched && role?.portableIn !== undefined && !changed.has(role.portableIn);
        return isUnaffected && file.kind !== 'symlink' ? [] : choice(file, role);
      });
  },

  async read(file, run) {
    const role = (await rolesByName(run))(file.path);
    return role && readAs(role, file, run);
  },
};

/** A named file of prose that no format knows is a page, unless it shows a sign of being a broken packet. */
const NAMED_PAGE: FileRole = { kind: 'page' };

const hasPageName = (path: string): boolean =>
  /\.(?:mdx?|mdc|markdown|txt|rst|adoc)$|(?:^|\/)[A-Z]+$/.test(path) &&
  !/hand[-_ ]?o(?:ff|ver)|packet/i.test(baseName(path));

const PACKET_SIGNS = [
  /^\s*(?:---|\{|```|~~~)[^]{0,4000}?\n\W{0,4}(?:resume[ _-]?token|next[ _-]action)\W{0,2}:/i,
  /^[#* ]{0,8}objective\b[^]{0,4000}?^[#* ]{0,8}next[ _-]action\b/im,
];

const isMeantAsPacket = ({ text, fault }: SourceFile): boolean =>
  fault !== undefined || PACKET_SIGNS.some((sign) => sign.test(text));

export const pointedAtFormat: Format<Subject> = {
  ...COMMON,

  async choose(candidates, run) {
    const open = candidates.filter(({ isTaken, kind }) => !isTaken && kind === 'file');
    if (open.length === 0) return [];
    const [byName, roles] = await Promise.all([rolesByName(run), rolesByPointer(run)]);
    return open.flatMap((file) => {
      const role = roles.get(file.path) ?? (file.isReliedOn && hasPageName(file.path) ? NAMED_PAGE : undefined);
      return role && !byName(file.path) ? choice(file, role) : [];
    });
  },

  async read(file, run) {
    const role = (await rolesByPointer(run)).get(file.path);
    if (role) return readAs(role, file, run);
    return isMeantAsPacket(file) ? undefined : readAs(NAMED_PAGE, file, run);
  },
};

export { listContext } from './read/listing.js';
export { scanContext } from './read/scan.js';
export { alwaysLoaded, tokensByTool, toolsInUse } from './read/startup.js';
