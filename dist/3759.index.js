"use strict";
exports.id = 3759;
exports.ids = [3759,3223,1595,4031,5655];
exports.modules = {

/***/ 1595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startDiskRun: () => (/* binding */ startDiskRun)
});

// EXTERNAL MODULE: ./src/sources/changes.ts
var sources_changes = __webpack_require__(5759);
// EXTERNAL MODULE: ./src/sources/git-history.ts
var git_history = __webpack_require__(3223);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(5478);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/sources/blobs.ts
var sources_blobs = __webpack_require__(8646);
// EXTERNAL MODULE: ./src/sources/disk.ts
var disk = __webpack_require__(1497);
// EXTERNAL MODULE: ./src/sources/git.ts
var git = __webpack_require__(8022);
// EXTERNAL MODULE: ./src/sources/git-snapshot.ts
var git_snapshot = __webpack_require__(6611);
;// CONCATENATED MODULE: ./src/sources/disk-listing.ts




function entryOnDisk(directory, path) {
    const stats = (0,external_node_fs_.lstatSync)(directory.absolute(path), { throwIfNoEntry: false });
    return stats ? [{ path, kind: stats.isSymbolicLink() ? 'symlink' : stats.isDirectory() ? 'submodule' : 'file' }] : [];
}
/** Tracked files that are on disk, and untracked ones that are not ignored. */
async function listThroughGit(directory, repository) {
    const list = (...options) => (0,git/* git */.$Y)(repository, ['ls-files', '-z', ...options]);
    const [tracked, untracked, deleted] = await Promise.all([
        list('--stage'),
        list('--others', '--exclude-standard'),
        list('--deleted'),
    ]);
    const gone = new Set((0,git/* splitNul */.K5)(deleted));
    const others = (0,git/* splitNul */.K5)(untracked).flatMap((path) => entryOnDisk(directory, path.replace(/\/$/, '')));
    return [...(0,git_snapshot/* parseListing */._S)(tracked).filter(({ path }) => !gone.has(path)), ...others];
}
/** Links are listed and never followed. Directories that no search enters are not walked. */
async function walk(directory, below, maxEntries = Infinity) {
    const { globbyStream } = await __webpack_require__.e(/* import() */ 2407).then(__webpack_require__.bind(__webpack_require__, 2407));
    const found = globbyStream('**', {
        cwd: directory.absolute(below),
        dot: true,
        onlyFiles: false,
        objectMode: true,
        followSymbolicLinks: false,
        suppressErrors: true,
        ignore: ['**/.git/**', '**/node_modules/**'],
    });
    const entries = [];
    for await (const { path, dirent } of found) {
        if (!dirent.isFile() && !dirent.isSymbolicLink())
            continue;
        const count = entries.push({ path: below ? `${below}/${path}` : path, kind: dirent.isFile() ? 'file' : 'symlink' });
        if (count > maxEntries)
            throw new disk/* TooManyFiles */.vn();
    }
    return entries;
}

;// CONCATENATED MODULE: ./src/sources/working-tree.ts









/** A path from the command line, relative to the root even if the way to the root has a link in it. */
function pathInRoot(directory, argument) {
    const absolute = (0,external_node_path_.resolve)(argument);
    const path = (0,disk/* relativePath */.iZ)(directory.root, absolute);
    if (!(0,disk/* isOutside */._K)(path) || !(0,external_node_fs_.statSync)((0,external_node_path_.dirname)(absolute), { throwIfNoEntry: false }))
        return path;
    return (0,disk/* relativePath */.iZ)(external_node_fs_.realpathSync.native(directory.root), (0,external_node_path_.join)(external_node_fs_.realpathSync.native((0,external_node_path_.dirname)(absolute)), (0,external_node_path_.basename)(absolute)));
}
function isDirectory(directory, path) {
    try {
        const absolute = directory.absolute(path);
        return (0,external_node_fs_.statSync)(absolute).isDirectory() && ((0,disk/* isOutside */._K)(path) || directory.contains(absolute));
    }
    catch {
        return false; // Reading it as a file reports the cause.
    }
}
/** The files as they are on disk. */
class WorkingTree {
    directory;
    repository;
    maxWalked;
    trackedIds = new Map();
    beforeIds = new Map();
    list = (0,collections/* lazy */.RZ)(async () => {
        if (!this.repository)
            return walk(this.directory, '', this.maxWalked);
        const entries = await listThroughGit(this.directory, this.repository);
        for (const { path, id } of entries)
            this.trackedIds.set(path, id);
        return entries;
    });
    constructor(directory, repository, 
    /** Outside git, `list` gives up after this many files. */
    maxWalked = Infinity) {
        this.directory = directory;
        this.repository = repository;
        this.maxWalked = maxWalked;
    }
    snapshot(targets = []) {
        const unique = new Map(targets
            .toSorted((a, b) => Number(a.status === 'named') - Number(b.status === 'named'))
            .map((target) => [target.path, target]));
        return {
            scope: 'paths',
            targets: [...unique.values()].sort(core_text/* byPath */.f2),
            deleted: [],
            list: this.list,
            read: (requests) => this.read(requests, (path) => unique.get(path)?.status === 'named'),
            readBefore: (requests) => this.readBlobs(requests, (path) => this.beforeIds.get(path)),
        };
    }
    /** A directory is searched, and anything else is named. */
    async named(paths) {
        const found = paths.map(async (path) => isDirectory(this.directory, path) ? this.search(path) : [{ path, kind: 'file', status: 'named' }]);
        return (await Promise.all(found)).flat();
    }
    /** The files that a hook manager passes. Those that are staged are judged as the staged change would be. */
    async discovered(paths) {
        const { repository } = this;
        const changes = repository ? await (0,git_snapshot/* stagedChanges */.GY)(repository) : [];
        for (const { path, beforeId } of changes)
            this.beforeIds.set(path, beforeId);
        const staged = new Map((0,sources_changes/* describeChanges */.DT)(changes).targets.map(({ path, status }) => [path, status]));
        // In a merge, what the other side brought is no part of the change.
        const wanted = repository && (0,git_snapshot/* mergeHeads */.wu)(repository).length > 0 ? paths.filter((path) => staged.has(path)) : paths;
        const found = wanted.map(async (path) => isDirectory(this.directory, path)
            ? this.search(path)
            : entryOnDisk(this.directory, path).map((entry) => ({ ...entry, status: staged.get(path) ?? 'found' })));
        return (await Promise.all(found)).flat();
    }
    /** A file that git lists and the disk lacks, as in a sparse checkout, is read from the index. */
    async read(requests, isNamed) {
        const contents = requests.map(({ path, maxBytes }) => this.directory.read(path, maxBytes, isNamed(path)));
        const stored = await this.readBlobs(requests, (path, index) => contents[index] ? undefined : this.trackedIds.get(path));
        return contents.map((content, index) => content ?? stored[index]);
    }
    async readBlobs(requests, idOf) {
        const blobs = this.repository && new sources_blobs/* BlobReader */.n(this.repository);
        const contents = requests.map(async ({ path, maxBytes }, index) => {
            const name = idOf(path, index);
            return name === undefined ? undefined : (await blobs?.read([{ name, maxBytes }]))?.[0];
        });
        return Promise.all(contents).finally(() => blobs?.close());
    }
    async search(within) {
        const listed = this.repository && !(0,disk/* isOutside */._K)(within) ? await this.list() : [];
        const inside = listed.filter(({ path }) => within === '' || path.startsWith(`${within}/`));
        // Git lists nothing in a directory that it ignores, though the user asked for it.
        const entries = inside.length > 0 || (this.repository && within === '')
            ? inside
            : await (within === '' ? this.list() : walk(this.directory, within));
        return entries.map(({ path, kind }) => ({ path, kind, status: 'found', within }));
    }
}

// EXTERNAL MODULE: ./src/cli/workspace.ts
var cli_workspace = __webpack_require__(5107);
;// CONCATENATED MODULE: ./src/cli/disk-run.ts




/** Someone who checks one file in their home directory should not wait for a walk of all of it. */
const MAX_WALKED_IN_PASSING = 20_000;
/** A run on the files as they are on disk: the given paths, or all of them. */
async function startDiskRun(workspace, operands, options) {
    const { directory, repository } = workspace;
    const paths = operands === 'all' ? [''] : operands.map((operand) => pathInRoot(directory, operand));
    const isSearch = paths.length === 0 || paths.some((path) => isDirectory(directory, path));
    const tree = new WorkingTree(directory, repository, isSearch ? Infinity : MAX_WALKED_IN_PASSING);
    const snapshot = operands === 'all'
        ? await (0,sources_changes/* everythingIn */.lR)(tree.snapshot())
        : tree.snapshot(await (options.discover ? tree.discovered(paths) : tree.named(paths)));
    const history = repository &&
        (0,git_history.gitHistory)(repository, 'HEAD', async (path) => (await (0,git_history.editedOnDisk)(repository, [path], 'HEAD')).has(path));
    return { ...(await (0,cli_workspace/* startLocalRun */.$O)(workspace, snapshot, options)), history };
}


/***/ }),

/***/ 6412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cell: () => (/* binding */ cell),
/* harmony export */   code: () => (/* binding */ code),
/* harmony export */   fence: () => (/* binding */ fence),
/* harmony export */   inert: () => (/* binding */ inert),
/* harmony export */   inertJson: () => (/* binding */ inertJson),
/* harmony export */   oneLine: () => (/* binding */ oneLine),
/* harmony export */   prose: () => (/* binding */ prose),
/* harmony export */   visible: () => (/* binding */ visible),
/* harmony export */   withoutCommands: () => (/* binding */ withoutCommands)
/* harmony export */ });
// Text from the repository stays text: in a terminal, in a runner's log and in Markdown.
const INVISIBLE = /[^\P{Cc}\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;
/** Breaks up both forms of workflow command. The runner reads `::` after any indentation, and `##[` anywhere. */
const withoutCommands = (text) => text.replace(/^([^\S\n]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [');
/** Keeps line breaks. Each other control character becomes one visible character, so that carets still line up. */
const visible = (text) => text.replace(INVISIBLE, (character) => (character === '\t' ? ' ' : '\ufffd'.repeat(character.length)));
const oneLine = (text) => visible(text).replaceAll('\n', '\ufffd');
/** For whole lines of output. */
const inert = (text) => withoutCommands(visible(text));
/** The same values, written so that the JSON can be printed to a terminal or a log. */
function inertJson(value) {
    const escaped = (text) => text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    return `${JSON.stringify(value, null, 2).replace(INVISIBLE, escaped).replaceAll('##[', '##\\u005b')}\n`;
}
function backticksFor(text, least) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
    return '`'.repeat(Math.max(least, longest + 1));
}
/** Only a code span stops a mention; a backslash or an entity does not. */
function code(text) {
    const flat = oneLine(text) || ' ';
    const ticks = backticksFor(flat, 1);
    const pad = /^[` ]|[` ]$/.test(flat) ? ' ' : '';
    return ticks + pad + flat + pad + ticks;
}
function fence(text, language) {
    const ticks = backticksFor(text, 3);
    return `${ticks}${language}\n${visible(text)}\n${ticks}`;
}
const PIECE = /"(?:[^"\\]|\\.){0,400}"|<[^<>]{1,80}>(?:[^\s<>]{0,40}<[^<>]{1,80}>)*|\S+/g;
const PLAIN = /^\(?(?:[A-Za-z0-9'’]+(?:-[A-Za-z]+)*|\d[\d,.]*)?[.,:;?)]*$/;
/** A sentence that may hold text from the repository. Every piece that is not a plain word goes in a code span. */
function prose(text) {
    return oneLine(text)
        .replace(PIECE, (piece) => {
        if (PLAIN.test(piece))
            return piece;
        const [, lead = '', inner = piece, trail = ''] = /^(\(?)(.+?)([.,:;]?\)?[.,:;]?)$/.exec(piece.length < 300 ? piece : '') ?? [];
        // Two spans that touched would read as one longer run of backticks.
        return `\0${lead}${code(inner)}${trail}\0`;
    })
        .replaceAll('\0\0', ' ')
        .replaceAll('\0', '');
}
/** A pipe ends a table cell even inside a code span. */
const cell = (markdown) => markdown.replaceAll('|', '\\|');


/***/ }),

/***/ 673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ renderScenarioAdvice),
/* harmony export */   V: () => (/* binding */ renderContextText)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5478);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6412);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5655);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5594);





const MAX_PATH_COLUMN = 50;
const formatSize = (bytes = 0) => (bytes < 1000 ? `${bytes} B` : `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(Math.round(bytes / 1000))} kB`);
/** What the `context` command prints: the files by tool, then their health. */
function renderContextText({ context, files }, paint) {
    const width = context.files.reduce((most, { path }) => Math.min(Math.max(most, path.length), MAX_PATH_COLUMN), 0);
    const line = ({ path, size, reason }) => `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(path).padEnd(width)}  ${formatSize(size).padStart(6)}  ${paint('dim', reason)}`;
    const tools = [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(context.files, ({ tool }) => tool)].sort(([a], [b]) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a, b));
    const findings = files.flatMap(({ path, findings: found }) => found.map((finding) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .findingLines */ .hq)(path, finding, paint)));
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)([
        [`${paint('bold', 'Context files:')} ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(context.files.length)}`],
        ...tools.map(([tool, members]) => [paint('bold', tool), ...members.map(line)]),
        [`${paint('bold', 'Health:')} ${findings.length > 0 ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(findings.length, 'finding') : 'no findings'}`],
        ...findings,
    ]);
}
/** What the `scenario` command prints beside the command. */
function renderScenarioAdvice({ scenario, notes }) {
    const chosen = (scenario?.suggestions ?? []).flatMap(({ id, subject, reason }) => [
        `  ${id}  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(subject)}`,
        `  ${' '.repeat(id.length)}  ${reason}`,
    ]);
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)([
        chosen.length > 0 ? ['Suggested commits', ...chosen] : [],
        (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .noteLines */ .GI)(notes),
        scenario ? ['After running the command', ...(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .numbered */ .jN)((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .nextSteps */ .Zn)(scenario))] : [],
    ]);
}


/***/ }),

/***/ 5655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ noteLines),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   painter: () => (/* binding */ painter),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   renderText: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var _core_assess_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5468);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6412);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5594);




const ANSI = {
    ...{ bold: 1, dim: 2 },
    ...{ CLEAN: 32, OPERATIONAL: 33, CRITICAL: 31 },
    ...{ pass: 32, warn: 33, fail: 31, skip: 2 },
    ...{ critical: 31, error: 31, warning: 33, notice: 36 },
};
const painter = (colour) => (style, text) => colour ? `\x1b[${ANSI[style]}m${text}\x1b[0m` : text;
/** Joins paragraphs, each a list of lines whose repository text has been through `oneLine`. */
const paragraphs = (blocks) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.withoutCommands)(`${blocks
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`);
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60]/g;
const columns = (text) => text.length + (text.match(WIDE)?.length ?? 0);
function excerptLines(line, { text, start, length }, carets, paint) {
    const gutter = (label) => paint('dim', `    ${label.padStart(String(line).length)} │`);
    const underline = '^'.repeat(Math.max(1, columns(text.slice(start, start + length))));
    return [
        `${gutter(String(line))} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(text)}`,
        `${gutter('')} ${' '.repeat(columns(text.slice(0, start)))}${carets(underline)}`,
    ];
}
function findingLines(path, finding, paint) {
    const { line, column, severity, message, rule, excerpt, recovery } = finding;
    const [advice, command] = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .splitStep */ .jx)(recovery);
    // Only what blocks is listed under the recovery steps.
    const hint = severity === 'warning' || severity === 'notice'
        ? [`    ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(advice)}${command ? ` ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.visible)(command)}` : ''}`]
        : [];
    return [
        `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(path)}:${line}:${column}  ${paint(severity, severity)}  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(message)}  ${paint('dim', rule)}`,
        ...(excerpt ? excerptLines(line, excerpt, (text) => paint(severity, text), paint) : []),
        ...hint,
    ];
}
function fileBlocks(file, paint) {
    const { path, label, classification, checks, answers, findings, note } = file;
    const checkLines = ({ name, status, detail }) => [
        `  ${paint(status, _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .MARKS */ .j7[status])} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTitle */ .Tq)(name).padEnd(12)}  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(detail)}`,
        ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .questionsUnder */ .mW)(name, answers).map(([question, answer]) => `      ${question.padEnd(22)}  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(answer)}`),
    ];
    const hidden = findings.length - _core_assess_js__WEBPACK_IMPORTED_MODULE_0__/* .DETAILED_FINDINGS */ .g;
    return [
        [
            `${paint('bold', (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(path))}  ${label}  ${paint(classification, classification)}`,
            ...(checks.length > 1 ? checks.flatMap(checkLines) : []),
        ],
        ...findings.slice(0, _core_assess_js__WEBPACK_IMPORTED_MODULE_0__/* .DETAILED_FINDINGS */ .g).map((finding) => findingLines(path, finding, paint)),
        hidden > 0 ? [`  and ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(hidden, 'more finding')}; --format json lists them all`] : [],
        note ? [`  Note: ${note}`] : [],
    ];
}
function numbered(steps) {
    return steps.flatMap((step, index) => {
        const [advice, command] = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .splitStep */ .jx)(step);
        const label = `  ${index + 1}. `;
        return [label + (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(advice), ...(command ? [' '.repeat(label.length) + (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(command)] : [])];
    });
}
const noteLines = (notes) => notes.map((note) => `Note: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(note)}`);
function renderText(report, paint) {
    const { classification, files, skipped, recovery, escalation, context, scenario, notes } = report;
    const shown = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .filesWorthShowing */ .hr)(report);
    const title = (text) => paint('bold', text);
    return paragraphs([
        files.length > 0 ? [title('Check summary')] : [],
        ...shown.flatMap((file) => fileBlocks(file, paint)),
        shown.length < files.length ? [(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanRemainder */ .B_)(files.length - shown.length)] : [],
        skipped.length > 0 ? [title('Skipped'), ...skipped.map(({ path, reason }) => `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(path)}: ${reason}`)] : [],
        [`${title('Classification:')} ${paint(classification, classification)} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counts */ .tQ)(report)})`],
        [title('Recovery steps'), ...(recovery.length > 0 ? numbered(recovery) : ['  None required.'])],
        [`${title('Escalation:')} ${escalation}`],
        [`${title('Context files:')} ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(context.files.length)}`],
        scenario ? [title('Tessl command'), `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(scenario.command)}`] : [],
        noteLines(notes),
    ]);
}


/***/ }),

/***/ 5594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ cleanRemainder),
/* harmony export */   Tq: () => (/* binding */ checkTitle),
/* harmony export */   Zn: () => (/* binding */ nextSteps),
/* harmony export */   ab: () => (/* binding */ questions),
/* harmony export */   hr: () => (/* binding */ filesWorthShowing),
/* harmony export */   j7: () => (/* binding */ MARKS),
/* harmony export */   jx: () => (/* binding */ splitStep),
/* harmony export */   mW: () => (/* binding */ questionsUnder),
/* harmony export */   tQ: () => (/* binding */ counts)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);

/** With more files than this, those with no finding are only counted. */
const MAX_CLEAN_SHOWN = 10;
const ANSWER_LENGTH = 200;
const MARKS = { pass: '✓', warn: '!', fail: '✗', skip: '-' };
const CHECK_TITLES = { token: 'Resume token', xml: 'XML' };
const checkTitle = (name) => CHECK_TITLES[name] ?? name.charAt(0).toUpperCase() + name.slice(1);
const questions = ({ objective, blocker, nextAction }) => [
    ['Current objective', objective],
    ['Unresolved blocker', blocker],
    ['Next immediate action', nextAction],
];
/** The questions that go under a check, with each answer on one short line. */
const questionsUnder = (check, answers) => check === 'replay' && answers
    ? questions(answers).map(([question, answer]) => [question, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .brief */ .dh)(answer, ANSWER_LENGTH)])
    : [];
function counts({ files, skipped }) {
    if (files.length + skipped.length === 0)
        return 'nothing to check';
    return `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(files.length)} checked${skipped.length > 0 ? `, ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(skipped.length)} skipped` : ''}`;
}
function filesWorthShowing({ files }) {
    return files.filter(({ findings }) => files.length <= MAX_CLEAN_SHOWN || findings.length > 0);
}
const cleanRemainder = (count) => `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(count)} ${count === 1 ? 'file is' : 'files are'} CLEAN, with no findings.`;
/** A recovery step has its command on a second line. */
function splitStep(step) {
    const at = step.indexOf('\n');
    return at === -1 ? [step, undefined] : [step.slice(0, at), step.slice(at + 1)];
}
const NEXT_STEP_PURPOSES = [
    'Download the scenarios. Each commit gets an id of its own:',
    'Run the evaluation. Without --context, only the baseline runs:',
];
/** In the form of recovery steps. */
const nextSteps = (scenario) => scenario.nextSteps.map((command, index) => `${NEXT_STEP_PURPOSES[index] ?? ''}\n${command}`);


/***/ }),

/***/ 3223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commitsBetween: () => (/* binding */ commitsBetween),
/* harmony export */   driftSince: () => (/* binding */ driftSince),
/* harmony export */   editedOnDisk: () => (/* binding */ editedOnDisk),
/* harmony export */   gitHistory: () => (/* binding */ gitHistory),
/* harmony export */   originName: () => (/* binding */ originName)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8022);

/** A user's config may add signatures to the log, which would break its format. */
const LOG = ['log', '--no-show-signature'];
const literally = (path) => `:(literal)${path}`;
function parseCommit(record) {
    const [id = '', parents, author = '', subject = '', ...rest] = record.split('\0');
    const added = new Set(rest.filter((_, index) => /^\n?:.* A$/.test(rest[index - 1] ?? '')));
    const files = rest.flatMap((field, index) => {
        const [, plus, minus, name] = /^\n?(\d+|-)\t(\d+|-)\t(.*)$/s.exec(field) ?? [];
        // A rename has its two paths in the next two fields.
        const path = name === '' ? rest[index + 2] : name;
        return path === undefined
            ? []
            : { path, lines: (Number(plus) || 0) + (Number(minus) || 0), added: added.has(path) };
    });
    return { id, author, subject, isRoot: parents === '', files };
}
/** `isUncommitted` names the paths whose content no commit holds yet. */
function gitHistory(repository, head = 'HEAD', isUncommitted) {
    return {
        async committedAt(path) {
            if (await isUncommitted?.(path))
                return undefined;
            const seconds = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(repository, [...LOG, '-1', '--format=%at', head, '--', literally(path)]);
            return seconds === undefined ? undefined : new Date(Number(seconds) * 1000);
        },
        async recentCommits(count) {
            if (!(await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveCommit */ .WL)(repository, head)))
                return [];
            const format = '--format=%x01%H%x00%P%x00%an <%ae>%x00%s';
            const options = ['--no-merges', `-${count}`, '--raw', '--numstat', '-M', '-z', '--no-relative', '--no-color'];
            return (await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(repository, [...LOG, ...options, format, head, '--'])).split('\x01').slice(1).map(parseCommit);
        },
        async abbreviate(id) {
            const full = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveCommit */ .WL)(repository, id);
            return full && (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(repository, ['rev-parse', '--short=7', full]);
        },
    };
}
/** Oldest first. */
async function commitsBetween(repository, base, head) {
    return ((await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(repository, ['rev-list', '--no-merges', '--reverse', '--topo-order', `${base}..${head}`, '--'])).match(/\w+/g) ?? []);
}
/** Those of `paths` whose working copy differs from the index, or from a commit. */
async function editedOnDisk(repository, paths, ...commit) {
    // A command line has a limit; past a few paths, asking about all files costs no more.
    const only = paths.length <= 50 ? paths.map(literally) : [];
    const { stdout } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(repository, [
        'diff',
        '--name-only',
        '-z',
        '--no-relative',
        '--no-renames',
        ...commit,
        '--',
        ...only,
    ]);
    return new Set((0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .splitNul */ .K5)(stdout));
}
async function driftSince(repository, path) {
    const last = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(repository, [...LOG, '-1', '--format=%H', '--', literally(path)]);
    if (last === undefined)
        return undefined;
    const [count, output] = await Promise.all([
        (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(repository, ['rev-list', '--count', `${last}..HEAD`, '--']),
        (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(repository, ['diff-tree', '-r', '-z', '-M', '--name-status', '--diff-filter=DR', last, 'HEAD', '--']),
    ]);
    const removed = [...output.matchAll(/D\0([^\0]+)\0|R\d+\0([^\0]+)\0([^\0]+)\0/gy)].map(([, deleted, from = '', renamedTo]) => ({
        path: deleted ?? from,
        renamedTo,
    }));
    return { commits: Number(count), removed };
}
/** `owner/name` from an https or ssh remote. */
async function originName(repository) {
    const url = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(repository, ['config', '--get', 'remote.origin.url']);
    return /^(?:(?:https?|ssh|git):\/\/[^/]+\/|[^/:]{2,}:\/?)(\w[\w.-]*(?:\/[\w.-]+?)+)(?:\.git)?\/?$/.exec(url ?? '')?.[1];
}


/***/ })

};
;