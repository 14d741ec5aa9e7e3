"use strict";
exports.id = 6843;
exports.ids = [6843];
exports.modules = {

/***/ 6843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planScenario: () => (/* binding */ planScenario)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/core/shell.ts
var shell = __webpack_require__(6673);
// EXTERNAL MODULE: ./src/core/paths.ts
var core_paths = __webpack_require__(6107);
;// CONCATENATED MODULE: ./src/context/patterns.ts


const MAX_LISTED = 5;
/** `?` matches any one character, so it stands for whatever a matcher or the comma list might read as syntax. */
const literal = (path) => path.replace(/[,*?[\]{}()!\\|\p{Cc}\u202a-\u202e\u2066-\u2069]|^[# ]/gu, '?');
function countByDirectory(paths) {
    const counts = new Map();
    for (const path of paths)
        for (const above of (0,core_paths/* ancestorsOf */.Gw)(path))
            counts.set(above, (counts.get(above) ?? 0) + 1);
    return counts;
}
/**
 * Tessl's matcher is undocumented, so only literal paths and `dir/**` are used: they mean the same under every
 * likely one. Without `allPaths`, nothing is known of a directory's other files, and none is collapsed.
 */
function contextPatterns(contextPaths, allPaths = []) {
    const contextCounts = countByDirectory(contextPaths);
    const hasLargeDirectory = [...contextCounts.values()].some((count) => count > MAX_LISTED);
    const allCounts = countByDirectory(hasLargeDirectory ? allPaths : []);
    const patterns = contextPaths.map((path) => {
        const whole = (0,core_paths/* ancestorsOf */.Gw)(path).filter((above) => {
            const count = contextCounts.get(above) ?? 0;
            return count > MAX_LISTED && count === allCounts.get(above);
        });
        // Of the directories that hold the same files, the deepest is least likely to have held others in older commits.
        const directory = whole.findLast((above) => contextCounts.get(above) === contextCounts.get(whole[0] ?? ''));
        return directory === undefined ? literal(path) : `${literal(directory)}/**`;
    });
    return [...new Set(patterns)].sort(core_text/* compareText */.n6);
}

;// CONCATENATED MODULE: ./src/context/command.ts




function checked(value, pattern, what, expected) {
    if (pattern.test(value))
        return value;
    throw new errors/* GateError */.ue(`${(0,core_text/* quote */.hD)(value)} is not a valid ${what}: expected ${expected}`);
}
const WORKSPACE_PATTERN = /^\w[\w.-]*$/;
const REPOSITORY_PATTERN = /^\w[\w.-]*(?:\/[\w.-]+)+$/;
const checkedCommit = (id) => checked(id, /^[A-Za-z0-9]{1,64}$/, 'commit id', 'letters and digits');
/** The `--context` flag with a space before it, or nothing. */
function contextFlag({ contextFiles = [], allPaths }) {
    const paths = contextFiles.map((file) => (typeof file === 'string' ? file : file.path));
    return paths.length === 0 ? '' : ` --context=${(0,shell/* shellQuote */.Z)(contextPatterns(paths, allPaths).join(','))}`;
}
/** One line that a shell runs as it stands. Every part is checked or quoted. */
function scenarioCommand(options) {
    const { repo, commits = [], prs = [], workspace } = options;
    if ((commits.length === 0) === (prs.length === 0))
        throw new errors/* GateError */.ue('give either commits or pull requests');
    const source = prs.length > 0
        ? `--prs=${prs.map((number) => checked(String(number).replace(/^#/, ''), /^[1-9]\d*$/, 'pull request', 'a number')).join(',')}`
        : `--commits=${commits.map(checkedCommit).join(',')}`;
    const workspaceFlag = workspace
        ? ` --workspace ${checked(workspace, WORKSPACE_PATTERN, 'workspace', 'letters, digits, dots, hyphens and underscores')}`
        : '';
    return `tessl scenario generate ${checked(repo, REPOSITORY_PATTERN, 'repository', 'OWNER/NAME')} ${source}${contextFlag(options)}${workspaceFlag}`;
}

;// CONCATENATED MODULE: ./src/context/suggest.ts


const DEFAULT_SUGGESTIONS = 5;
const WINDOWS = [50, 100];
const MINIMUM = { files: 3, lines: 50 };
const PREFERRED = { files: 4, directories: 2, lines: 100 };
const NOT_SOURCE = [
    /(?:^|\/)(?:docs?|documentation|tests?|specs?|e2e|__tests__|__mocks__|__snapshots__|(?:__)?fixtures(?:__)?|testdata)\//i,
    /(?:^|\/)(?:dist|build|out|target|generated|__generated__|vendor|third_party|node_modules)\/|(?:^|\/)\./,
    /[._-](?:test|spec|gen|generated|min|pb|pb2)\.\w+$|(?:^|\/)(?:test_[^/]*|conftest\.py)$|[a-z]Tests?\.\w+$/,
    /\.(?:mdx?|mdc|rst|txt|adoc|lock|lockb|sum|snap|map|json|ya?ml|toml|ini|csv|tsv|svg|png|jpe?g|gif|ico|pdf|po)$/i,
    /(?:^|\/)(?:LICEN[CS]E|NOTICE|AUTHORS|CHANGELOG|README|CODEOWNERS)$/,
];
const BOT = /\[bot\]|\b(?:dependabot|renovate|github-actions|semantic-release)\b|[- ]bot\b/i;
function measure(commit) {
    const source = commit.files.filter(({ path, lines }) => lines > 0 && !NOT_SOURCE.some((pattern) => pattern.test(path)));
    return {
        commit,
        files: source.length,
        directories: new Set(source.map(({ path }) => (0,core_paths/* directoryOf */.jt)(path))).size,
        added: source.filter(({ added }) => added).length,
        lines: source.reduce((sum, { lines }) => sum + lines, 0),
    };
}
const isUsable = ({ commit }) => !commit.isRoot && !BOT.test(commit.author);
const qualifies = (each) => isUsable(each) && each.files >= MINIMUM.files && each.lines >= MINIMUM.lines;
const score = ({ files, directories, added, lines }) => Number(files >= PREFERRED.files && directories >= PREFERRED.directories) +
    Number(added > 0) +
    Number(lines >= PREFERRED.lines);
function reasonFor({ files, directories, added, lines }) {
    const where = `${(0,core_text/* plural */.LS)(files, 'source file')} in ${(0,core_text/* plural */.LS)(directories, 'directory', 'directories')}`;
    return [where, ...(added > 0 ? [`${added} new`] : []), `${(0,core_text/* plural */.LS)(lines, 'line')} changed`].join(', ');
}
/** Follows Tessl's advice on which commits make good scenarios. Among equals, the newer commit wins. */
async function suggestCommits(history, count) {
    let recent = [];
    for (const window of WINDOWS) {
        recent = (await history.recentCommits(window)).map(measure);
        if (recent.length < window || recent.filter(qualifies).length >= Math.max(count, DEFAULT_SUGGESTIONS))
            break;
    }
    const explain = (each) => ({ commit: each.commit, reason: reasonFor(each) });
    const best = recent.filter(qualifies).sort((a, b) => score(b) - score(a));
    if (best.length > 0)
        return { chosen: best.slice(0, count).map(explain) };
    const largest = recent.sort((a, b) => Number(isUsable(b)) - Number(isUsable(a)) || b.lines - a.lines || b.commit.files.length - a.commit.files.length);
    const note = `No recent commit changes ${MINIMUM.files} source files and ${MINIMUM.lines} lines, so the largest is used. It may make a weak scenario.`;
    return { chosen: largest.slice(0, 1).map(explain), note };
}

;// CONCATENATED MODULE: ./src/context/scenario.ts




const SHORT_ID = 7;
/** Each commit costs its user time and credits. */
const MAX_CHANGE_COMMITS = 10;
const splitIds = (list = '') => [...new Set(list.split(/[\s,]+/).filter(Boolean))];
const shorten = async (id, history) => (await history?.abbreviate(id)) ?? id.slice(0, SHORT_ID);
async function typedCommits(ids, history) {
    const known = await Promise.all(ids.map(checkedCommit).map(async (id) => history?.abbreviate(id)));
    const unknown = ids.filter((_, index) => known[index] === undefined);
    return {
        commits: [...new Set(ids.map((id, index) => known[index] ?? id))],
        note: unknown.length > 0 ? `Not found in this clone, so passed on as given: ${unknown.join(', ')}.` : undefined,
    };
}
async function chooseCommits(request, history) {
    const { changeCommits, suggest = DEFAULT_SUGGESTIONS } = request;
    const typed = splitIds(request.commits);
    if (typed.length > 0)
        return typedCommits(typed, history);
    if (changeCommits) {
        const commits = await Promise.all(changeCommits.slice(-MAX_CHANGE_COMMITS).map((id) => shorten(id, history)));
        const isCut = changeCommits.length > MAX_CHANGE_COMMITS;
        return {
            commits,
            note: isCut ? `The tessl command has only the newest ${MAX_CHANGE_COMMITS} commits.` : undefined,
        };
    }
    const { chosen, note } = history ? await suggestCommits(history, suggest) : { chosen: [], note: undefined };
    if (chosen.length === 0)
        throw new errors/* GateError */.ue('there are no commits to suggest here; name some with --commits');
    const suggestions = await Promise.all(chosen.map(async ({ commit, reason }) => ({
        id: await shorten(commit.id, history),
        subject: (0,core_text/* brief */.dh)(commit.subject, 72),
        reason,
    })));
    return { commits: suggestions.map(({ id }) => id), suggestions, note };
}
async function planScenario(request, { history, contextFiles, allPaths }) {
    const prs = splitIds(request.prs);
    if (prs.length > 0 && splitIds(request.commits).length > 0)
        throw new errors/* GateError */.ue('give commits or prs, not both');
    const { commits, suggestions = [], note, } = prs.length > 0 ? { commits: [] } : await chooseCommits(request, history);
    if (commits.length + prs.length === 0)
        return { notes: ['There is no tessl command, because the change has no commits.'] };
    // A change's verdict does not hang on the workspace's name.
    const isDropped = request.changeCommits !== undefined && !WORKSPACE_PATTERN.test(request.workspace ?? '');
    const workspace = isDropped ? undefined : request.workspace;
    const options = { repo: request.repo, workspace, commits, prs, contextFiles, allPaths };
    const nextSteps = ['tessl scenario download <id>…', `tessl eval run ./evals/${contextFlag(options)}`];
    const notes = [
        note,
        contextFiles.length === 0 &&
            "There are no context files, so --context is left out. Tessl's default then strips every *.md file.",
        !workspace &&
            `${request.workspace ? `The workspace ${(0,core_text/* quote */.hD)(request.workspace)} is not a valid name` : 'No workspace is set'}, so --workspace is left out. Set tessl.workspace in .handoff-gate.json.`,
    ];
    return {
        scenario: { command: scenarioCommand(options), suggestions, nextSteps },
        notes: notes.filter((each) => typeof each === 'string'),
    };
}


/***/ })

};
;