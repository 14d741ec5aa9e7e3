"use strict";
exports.id = 2755;
exports.ids = [2755,3223,1595,4031,9929];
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

/***/ 2755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resume: () => (/* binding */ resume)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(299);
// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(6419);
// EXTERNAL MODULE: ./src/core/open.ts
var core_open = __webpack_require__(9687);
// EXTERNAL MODULE: ./src/core/paths.ts
var paths = __webpack_require__(6107);
// EXTERNAL MODULE: ./src/core/run.ts
var core_run = __webpack_require__(8638);
// EXTERNAL MODULE: ./src/core/shell.ts
var shell = __webpack_require__(6673);
// EXTERNAL MODULE: ./src/core/snapshot.ts
var snapshot = __webpack_require__(2091);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/gate.ts + 1 modules
var gate = __webpack_require__(233);
// EXTERNAL MODULE: ./src/handoff/checks/replay.ts + 3 modules
var replay = __webpack_require__(7485);
// EXTERNAL MODULE: ./src/handoff/consumption.ts
var consumption = __webpack_require__(5857);
;// CONCATENATED MODULE: ./src/handoff/drift.ts

function mentions(text, path) {
    for (let at = text.indexOf(path); at !== -1; at = text.indexOf(path, at + 1)) {
        const before = text.slice(Math.max(0, at - 3), at).replace(/(?:\.\/|\\[nt])$/, ' ');
        const after = text.slice(at + path.length, at + path.length + 2);
        if (!/[\w./-]$/.test(before) && !/^(?:[\w/-]|\.\w)/.test(after))
            return true;
    }
    return false;
}
function driftWarnings(packetText, { commits, removed }) {
    if (commits === 0)
        return [];
    return [
        `The repository has moved on: ${(0,core_text/* plural */.LS)(commits, 'commit')} since the packet was last committed.`,
        ...removed
            .filter(({ path }) => mentions(packetText, path))
            .map(({ path, renamedTo }) => {
            const fate = renamedTo === undefined ? 'deleted' : `renamed to ${(0,core_text/* mention */.lE)(renamedTo)}`;
            return `The packet mentions ${(0,core_text/* mention */.lE)(path)}, which has since been ${fate}.`;
        }),
    ];
}

// EXTERNAL MODULE: ./src/handoff/packet.ts
var packet = __webpack_require__(7300);
// EXTERNAL MODULE: ./src/handoff/receipt.ts
var handoff_receipt = __webpack_require__(6870);
// EXTERNAL MODULE: ./src/handoff/recognise.ts
var recognise = __webpack_require__(2347);
// EXTERNAL MODULE: ./src/handoff/time.ts
var time = __webpack_require__(7657);
// EXTERNAL MODULE: ./src/handoff/validate.ts + 2 modules
var validate = __webpack_require__(1155);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(6412);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(5594);
// EXTERNAL MODULE: ./src/sources/git.ts
var git = __webpack_require__(8022);
// EXTERNAL MODULE: ./src/sources/git-history.ts
var git_history = __webpack_require__(3223);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/sources/clone.ts
var clone = __webpack_require__(5471);
// EXTERNAL MODULE: ./src/sources/disk.ts
var disk = __webpack_require__(1497);
// EXTERNAL MODULE: ./src/sources/write.ts
var write = __webpack_require__(9929);
;// CONCATENATED MODULE: ./src/sources/receipts.ts







/**
 * Returns the receipt that holds the token, which is `receipt` for exactly one of any simultaneous callers.
 * The claim is the one atomic step; outside git the receipt is its own claim.
 */
function claimToken(directory, repository, token, receipt) {
    const claim = repository
        ? (0,external_node_path_.join)((0,clone/* claimDirectory */.A)(repository), (0,handoff_receipt/* receiptName */.oN)(token))
        : directory.absolute((0,handoff_receipt/* receiptPath */.WI)(token));
    if ((0,write.createFile)(claim, (0,handoff_receipt/* formatReceipt */.IA)(receipt)))
        return receipt;
    const content = (0,disk/* readFile */.TA)(claim, limits/* MAX_TEXT_BYTES */.$D);
    return (0,snapshot/* isBlob */.qf)(content) ? (0,handoff_receipt/* parseReceipt */.Wy)(content.bytes) : undefined;
}
/** Does nothing if the receipt is there, so a retry after a crash can call it again. */
function writeReceipt(directory, token, receipt) {
    (0,write.createFile)(directory.absolute((0,handoff_receipt/* receiptPath */.WI)(token)), (0,handoff_receipt/* formatReceipt */.IA)(receipt));
}

// EXTERNAL MODULE: ./src/cli/disk-run.ts + 2 modules
var disk_run = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(5230);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
// EXTERNAL MODULE: ./src/cli/render.ts
var render = __webpack_require__(4984);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var cli_workspace = __webpack_require__(5107);
;// CONCATENATED MODULE: ./src/cli/resume.ts






























async function draftReceipt({ repository }, run, path, packet, options) {
    const key = options['idempotency-key'];
    const user = options.by ?? (repository && (await (0,git/* askGit */.gG)(repository, ['config', 'user.name'])));
    return {
        version: 1,
        packet: path,
        content_sha256: (0,handoff_receipt/* contentHash */.Ae)(packet),
        consumed_at: (0,time.formatTime)(run.now),
        consumed_by: user ?? process.env.GIT_AUTHOR_NAME ?? process.env.USER ?? process.env.USERNAME ?? 'unknown',
        key_sha256: key ? (0,hash/* sha256 */.s)(key) : null,
        nonce: (0,external_node_crypto_.randomUUID)(),
    };
}
/** Whether the token is held by this call, or by an earlier one with the same key and the same packet. */
function isOurs(holder, draft) {
    if (typeof holder !== 'object')
        return false;
    return (holder === draft ||
        (draft.key_sha256 !== null &&
            holder.key_sha256 === draft.key_sha256 &&
            holder.content_sha256 === draft.content_sha256));
}
/** Checked before the claim, so that a receipt that cannot be written safely spends no token. */
function requireContained({ directory }, path) {
    const stray = (0,paths/* ancestorsOf */.Gw)(path).find((above) => (0,external_node_fs_.existsSync)(directory.absolute(above)) && !directory.contains(directory.absolute(above)));
    if (stray !== undefined)
        throw new errors/* GateError */.ue(`cannot write the receipt: ${stray} is a symbolic link that leads out of the repository`);
}
async function announce(workspace, report, packet, receipt, options) {
    const { directory, repository } = workspace;
    const { path = '', findings = [] } = report.files[0] ?? {};
    const drift = repository && (await (0,git_history.driftSince)(repository, path));
    const warnings = drift ? driftWarnings(packet.text, drift) : [];
    const answers = (0,replay/* answersOf */.B)(packet);
    const command = repository ? `git add ${(0,shell/* shellPath */.G)((0,invocation/* invocationFor */.sW)(directory.root, false).pathFor(receipt))}` : null;
    if (!(0,render/* isText */.K)(options)) {
        const resumed = {
            ...report,
            notes: [...warnings, `The token is consumed. Its receipt is ${receipt}`],
            resume: { answers, receipt, command, warnings },
        };
        await (0,render/* deliverReport */.Q)(resumed, options);
        return;
    }
    const cautions = [
        ...warnings,
        ...findings.filter(({ severity }) => severity === 'warning').map(({ message }) => message),
    ];
    const lines = [
        `Resumed ${(0,core_text/* mention */.lE)(path)}: it is CLEAN, and its token is now consumed.\n`,
        ...(0,wording/* questions */.ab)(answers).map(([question, answer]) => `  ${question.padEnd(22)}  ${answer.replace(/\r?\n/g, '\n'.padEnd(27))}`),
        ...cautions.map((caution, index) => `${index === 0 ? '\n' : ''}Warning: ${(0,report_escape.oneLine)(caution)}`),
        command ? `\nCommit the receipt with your work:\n  ${command}` : `\nThe receipt is ${receipt}`,
    ];
    await (0,output/* deliver */.cK)(`${(0,report_escape.inert)(lines.join('\n'))}\n`, options);
}
async function resume({ options, operands }) {
    const workspace = await (0,cli_workspace/* openWorkspace */.OH)();
    const { directory, repository } = workspace;
    const run = await (0,disk_run.startDiskRun)(workspace, operands, options);
    const path = run.snapshot.targets.find(({ status }) => status === 'named')?.path;
    if (path === undefined)
        throw new errors/* GateError */.ue('resume takes a file, not a directory');
    // The file is read once, so that what is consumed is what was checked.
    const reading = await (0,recognise/* readPacket */.di)(path, (0,core_open/* openText */.Uq)(await (0,snapshot/* readOne */.JF)(run.snapshot, path, limits/* MAX_PACKET_BYTES */.YI), limits/* MAX_PACKET_BYTES */.YI));
    const context = await (0,gate/* contextInPassing */.GD)(run);
    const reportAt = (now, consumption) => {
        const outcome = (0,validate/* validatePacket */.f)(reading, {
            path,
            named: true,
            consumption,
            now,
            maxAgeHours: run.config.handoff.maxAgeHours,
        });
        return (0,core_run/* buildReport */.FK)((0,core_run/* judge */.S4)([outcome], run, (0,invocation/* invocationFor */.sW)(directory.root, false)), context);
    };
    const refuse = async (report) => {
        await (0,render/* deliverReport */.Q)(report, options);
        await (0,output/* warn */.R8)(`\n${(0,core_text/* mention */.lE)(path)} was not resumed${report.classification === 'CLEAN' ? ': it needs a token that has not been consumed' : ''}.`);
        return 1;
    };
    const token = 'packet' in reading ? (0,packet/* singleItem */.SF)(reading.packet, 'resume_token')?.text : undefined;
    if (token === undefined || !('packet' in reading))
        return refuse(reportAt(run.now));
    const draft = await draftReceipt(workspace, run, path, reading.packet, options);
    requireContained(workspace, (0,handoff_receipt/* receiptPath */.WI)(token));
    if (options.output !== undefined)
        await (0,output/* deliver */.cK)('', options); // Nor may an output that cannot be written.
    let holder = (await (0,consumption/* findConsumed */.E)(run, [token])).get(token);
    if (holder === undefined && reportAt(run.now).classification === 'CLEAN') {
        holder = claimToken(directory, repository, token, draft) ?? 'unreadable receipt';
    }
    if (!isOurs(holder, draft))
        return refuse(reportAt(run.now, holder));
    writeReceipt(directory, token, holder);
    // A retry is judged at the time of the call that it repeats.
    await announce(workspace, reportAt(holder === draft ? run.now : new Date(holder.consumed_at)), reading.packet, (0,handoff_receipt/* receiptPath */.WI)(token), options);
    return 0;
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


/***/ }),

/***/ 9929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createFile: () => (/* binding */ createFile),
/* harmony export */   replaceFile: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
// Every write goes to a temporary file first, so that an interruption or a full disk damages nothing.



/** With a handler, a signal waits for the synchronous write to finish, and no temporary file is left. */
function deferSignals() {
    for (const [signal, exitCode] of [
        ['SIGINT', 130],
        ['SIGTERM', 143],
    ]) {
        if (process.listenerCount(signal) === 0)
            process.on(signal, () => process.exit(exitCode));
    }
}
function reporting(file, write) {
    try {
        return write();
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue(`cannot write ${file}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error)}`);
    }
}
function throughTemporary(file, data, place) {
    deferSignals();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    const temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file).slice(0, 40)}.${process.pid}.${Math.random().toString(36).slice(2)}.tmp`);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(temporary, data, { flag: 'wx', flush: true });
        return place(temporary);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(temporary, { force: true });
    }
}
/** Keeps the file's permissions, and writes through a link rather than over it. */
function replaceFile(file, data, mode) {
    reporting(file, () => {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
        if (stats && !stats.isFile()) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, data); // A device or a pipe must not be replaced.
            return;
        }
        if (stats)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        const target = stats ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file) : file;
        throughTemporary(target, data, (temporary) => {
            const permissions = mode ?? stats?.mode;
            if (permissions !== undefined)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(temporary, permissions);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(temporary, target);
        });
    });
}
/** False if the file exists. Of any number of simultaneous calls, exactly one gets true. */
function createFile(file, data) {
    const claim = (temporary) => {
        try {
            try {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.linkSync)(temporary, file);
            }
            catch (error) {
                if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'EEXIST')
                    throw error;
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(temporary, file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_EXCL); // Some file systems have no hard links.
            }
            return true;
        }
        catch (error) {
            if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'EEXIST')
                return false;
            throw error;
        }
    };
    return reporting(file, () => throughTemporary(file, data, claim));
}


/***/ })

};
;