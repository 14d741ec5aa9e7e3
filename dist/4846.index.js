"use strict";
exports.id = 4846;
exports.ids = [4846,3223,1595,9929,7657];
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

/***/ 5783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ freshToken),
/* harmony export */   g: () => (/* binding */ requirePacket)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3590);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6419);
/* harmony import */ var _core_lines_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9532);
/* harmony import */ var _core_open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9687);
/* harmony import */ var _core_snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2091);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _handoff_recognise_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2347);









/** For a command that cannot go on without the packet. */
async function requirePacket(path, content) {
    const reading = await (0,_handoff_recognise_js__WEBPACK_IMPORTED_MODULE_6__/* .readPacket */ .di)(path, (0,_core_open_js__WEBPACK_IMPORTED_MODULE_4__/* .openText */ .Uq)(content, _core_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PACKET_BYTES */ .YI));
    if ('packet' in reading)
        return { packet: reading.packet, decoded: (0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D)((0,_core_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .isBlob */ .qf)(content) ? content.bytes : new Uint8Array()) };
    const { at, message } = reading.problem;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue(`${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .mention */ .lE)(path)}${at ? `:${(0,_core_lines_js__WEBPACK_IMPORTED_MODULE_8__/* .lineNumberAt */ .bC)(reading.text ?? '', at.start)}` : ''}: ${message}`);
}
const freshToken = (now) => `handoff-${now.toISOString().slice(0, 10).replaceAll('-', '')}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}`;


/***/ }),

/***/ 4846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  stamp: () => (/* binding */ stamp)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(6419);
// EXTERNAL MODULE: ./src/core/snapshot.ts
var snapshot = __webpack_require__(2091);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/handoff/consumption.ts
var consumption = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/handoff/packet.ts
var handoff_packet = __webpack_require__(7300);
// EXTERNAL MODULE: ./src/handoff/recognise.ts
var recognise = __webpack_require__(2347);
// EXTERNAL MODULE: ./src/core/lines.ts
var lines = __webpack_require__(9532);
// EXTERNAL MODULE: ./src/core/markdown.ts
var markdown = __webpack_require__(6706);
// EXTERNAL MODULE: ./src/core/outcome.ts
var outcome = __webpack_require__(9411);
;// CONCATENATED MODULE: ./src/handoff/stamp.ts



function replacement({ text, document }, { span: { start, end } }, value) {
    const written = text.slice(start, end);
    if (/^(["']).*\1$/s.test(written))
        return { start: start + 1, end: end - 1, text: value };
    if (document.form === 'json')
        return { start, end, text: `"${value}"` };
    if (written !== '')
        return { start, end, text: value };
    const lineStart = Math.max(text.lastIndexOf('\n', start - 1), text.lastIndexOf('\r', start - 1)) + 1;
    const inBody = document.form === 'markdown' && start >= ((0,markdown/* findFrontMatter */.uk)(text)?.end ?? 0);
    if (inBody && /^ *(?:#|[=-]+ *$)/.test(text.slice(lineStart, start))) {
        return { start, end, text: (0,lines/* lineEndOf */.vN)(text).repeat(2) + value };
    }
    return {
        start,
        end,
        text: (text.charAt(start - 1) === ' ' ? '' : ' ') + value + (text.charAt(end) === '#' ? ' ' : ''),
    };
}
function addition({ text, document, entries }, field, value) {
    const eol = (0,lines/* lineEndOf */.vN)(text);
    const insert = (start, added) => ({ start, end: start, text: added });
    if (document.form === 'markdown') {
        const title = field === 'updated_at' ? 'Updated at' : 'Resume token';
        return insert(text.length, `${/[\r\n]$/.test(text) ? '' : eol}${eol}## ${title}${eol}${eol}${value}${eol}`);
    }
    // Before an existing key, with that key's indentation, it needs no knowledge of what ends the file.
    const start = entries.at(-1)?.keySpan.start;
    if (start === undefined)
        return undefined;
    const before = text.slice(0, start);
    const gap = before.slice(before.trimEnd().length);
    if (document.form === 'json')
        return insert(start, `"${field}": "${value}",${gap}`);
    return insert(start, `${field}: ${value}${eol}${gap.slice(gap.search(/ *$/))}`);
}
/** The packet's text with these values, and every other character as it was. */
function stampText(packet, stamps) {
    const edits = ['updated_at', 'resume_token'].flatMap((field) => {
        const [value, entry] = [stamps[field], packet.fields[field]?.entry];
        if (value === undefined)
            return [];
        return (entry ? replacement(packet, entry, value) : addition(packet, field, value)) ?? [];
    });
    return (0,outcome/* applyEdits */.ct)(packet.text, [edits]);
}

// EXTERNAL MODULE: ./src/handoff/time.ts
var time = __webpack_require__(7657);
// EXTERNAL MODULE: ./src/sources/write.ts
var write = __webpack_require__(9929);
// EXTERNAL MODULE: ./src/cli/disk-run.ts + 2 modules
var disk_run = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
// EXTERNAL MODULE: ./src/cli/packet-file.ts
var packet_file = __webpack_require__(5783);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var cli_workspace = __webpack_require__(5107);
;// CONCATENATED MODULE: ./src/cli/stamp.ts














async function readsBack(path, text, stamps) {
    const reading = await (0,recognise/* readPacket */.di)(path, { text, warnings: [] });
    const fields = ['updated_at', 'resume_token'];
    return ('packet' in reading &&
        fields.every((field) => !stamps[field] || (0,handoff_packet/* singleItem */.SF)(reading.packet, field)?.text === stamps[field]));
}
async function prepare(run, path, forceNewToken) {
    const { packet, decoded } = await (0,packet_file/* requirePacket */.g)(path, await (0,snapshot/* readOne */.JF)(run.snapshot, path, limits/* MAX_PACKET_BYTES */.YI));
    if (Object.keys(packet.fields).length === 0)
        throw new errors/* GateError */.ue(`${(0,core_text/* mention */.lE)(path)} has none of a packet's fields; new --from converts other formats`);
    const token = (0,handoff_packet/* singleItem */.SF)(packet, 'resume_token')?.text;
    const needsToken = forceNewToken || token === undefined || (await (0,consumption/* findConsumed */.E)(run, [token])).size > 0;
    const stamps = { updated_at: (0,time.formatTime)(run.now), resume_token: needsToken ? (0,packet_file/* freshToken */.C)(run.now) : undefined };
    const text = stampText(packet, stamps);
    if (!(await readsBack(path, text, stamps))) {
        throw new errors/* GateError */.ue(`${(0,core_text/* mention */.lE)(path)} is laid out in a way that stamp cannot edit safely; set updated_at to ${stamps.updated_at} by hand`);
    }
    return { path, bytes: decoded.encode(text), stamps };
}
async function stamp({ options, operands }) {
    const workspace = await (0,cli_workspace/* openWorkspace */.OH)();
    const run = await (0,disk_run.startDiskRun)(workspace, operands, options);
    const { targets } = run.snapshot;
    if (targets.length === 0 || targets.some(({ status }) => status !== 'named'))
        throw new errors/* GateError */.ue('stamp takes files, not a directory');
    // Nothing is written unless every file can be stamped.
    const prepared = await Promise.all(targets.map(({ path }) => prepare(run, path, options['new-token'] === true)));
    for (const { path, bytes, stamps } of prepared) {
        (0,write.replaceFile)(workspace.directory.absolute(path), bytes);
        await (0,output/* say */.cv)(`Stamped ${(0,core_text/* mention */.lE)(path)}: updated_at is ${stamps.updated_at ?? ''}${stamps.resume_token ? ', with a new resume_token' : ''}.`);
    }
    return 0;
}


/***/ }),

/***/ 299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ canonicalJson),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5478);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);



const sha256 = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex');
/** JSON with sorted keys and no white space, so that equal values hash alike. */
function canonicalJson(value) {
    return JSON.stringify(value, (_key, inner) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a, b))) : inner);
}


/***/ }),

/***/ 6706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N2: () => (/* binding */ scanMarkdown),
/* harmony export */   mU: () => (/* binding */ LIST_MARKER),
/* harmony export */   uk: () => (/* binding */ findFrontMatter)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9532);
// Markdown's block structure, in one pass over the lines. A CommonMark parser took half a second on a 74 kB
// packet, and only headings, fences and comments matter here. A property test holds this to mdast's reading.

const LIST_MARKER = /^\s*(?:[-*+•]|\d{1,9}[.)])(?:\s+|$)/;
function findFrontMatter(text) {
    const start = /^---[ \t]*(?:\r\n?|\n)/.exec(text)?.[0].length;
    if (start === undefined)
        return undefined;
    for (const line of (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(text, start)) {
        if (/^(?:---|\.\.\.)[ \t]*$/.test(line.text))
            return { start, end: line.start, bodyStart: line.end };
    }
    return { start, end: text.length, bodyStart: undefined };
}
/** Blanks the HTML comments in a line, keeping its length. Returns it with whether a comment is left open. */
function withoutComments(text, startsInside) {
    let result = '';
    let inside = startsInside;
    while (result.length < text.length) {
        const mark = text.indexOf(inside ? '-->' : '<!--', result.length);
        const stop = mark === -1 ? text.length : inside ? mark + 3 : mark;
        result += inside ? ' '.repeat(stop - result.length) : text.slice(result.length, stop);
        if (mark !== -1)
            inside = !inside;
    }
    // Only a comment that begins its line can go on over the next ones.
    return inside && !startsInside && result.trim() !== '' ? [text, false] : [result, inside];
}
function atxHeading(line) {
    const [marks, hashes] = /^ {0,3}(#{1,6})(?:[ \t]+|$)/.exec(line.text) ?? [];
    if (marks === undefined || hashes === undefined)
        return undefined;
    const text = line.text
        .slice(marks.length)
        .trimEnd()
        .replace(/(?:^|[ \t])#+$/, '')
        .trimEnd();
    const start = line.start + marks.length;
    return { kind: 'heading', level: hashes.length, text, start, end: start + text.length };
}
const isRule = (text) => /^(?:-{3,}|\*{3,}|_{3,})$/.test(text.replace(/[ \t]/g, ''));
function scanMarkdown(source, from = 0) {
    const lines = [];
    let fence;
    let inComment = false;
    const opensParagraph = (line, before) => line?.kind === 'text' &&
        /^ {0,3}[^\s>]/.test(line.text) &&
        !LIST_MARKER.test(line.text) &&
        (before?.kind !== 'text' || before.text.trim() === '');
    for (const raw of (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(source, from)) {
        if (fence !== undefined) {
            const closes = raw.text.trimStart().startsWith(fence) && /^(?:`+|~+)$/.test(raw.text.trim());
            lines.push({ ...raw, kind: closes ? 'fence' : 'code' });
            if (closes)
                fence = undefined;
            continue;
        }
        let text;
        [text, inComment] = withoutComments(raw.text, inComment);
        const line = { ...raw, text };
        const previous = lines.at(-1);
        fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(text.replace(LIST_MARKER, '').trimStart())?.[0];
        if (fence !== undefined) {
            lines.push({ ...line, kind: 'fence' });
        }
        else if (/^ {0,3}(?:=+|--+)[ \t]*$/.test(text) && opensParagraph(previous, lines.at(-2))) {
            lines[lines.length - 1] = { ...previous, kind: 'heading', level: text.includes('=') ? 1 : 2 };
            lines.push({ ...line, kind: 'ignored' });
        }
        else {
            lines.push(atxHeading(line) ?? { ...line, kind: isRule(text) ? 'ignored' : 'text' });
        }
    }
    return lines;
}


/***/ }),

/***/ 9411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ unreadChecks),
/* harmony export */   ct: () => (/* binding */ applyEdits),
/* harmony export */   nT: () => (/* binding */ skippedCheck)
/* harmony export */ });
const skippedCheck = (name, detail) => ({
    name,
    detail,
    problems: [],
    skipped: true,
});
/** A file that could not be read: its first check fails, and the others have nothing to work on. */
function unreadChecks(names, problem) {
    return names.map((name, index) => index === 0 ? { name, detail: '', problems: [problem] } : skippedCheck(name, 'not run'));
}
/** Applies the groups of edits that do not overlap an earlier group. */
function applyEdits(text, groups) {
    const ordered = groups.map((group) => group.toSorted((a, b) => a.start - b.start));
    ordered.sort((a, b) => (a[0]?.start ?? 0) - (b[0]?.start ?? 0));
    let result = '';
    let done = 0;
    for (const group of ordered) {
        if ((group[0]?.start ?? 0) < done)
            continue;
        for (const edit of group) {
            result += text.slice(done, edit.start) + edit.text;
            done = edit.end;
        }
    }
    return result + text.slice(done);
}


/***/ }),

/***/ 5857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ findConsumed)
/* harmony export */ });
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6419);
/* harmony import */ var _core_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2091);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5586);
/* harmony import */ var _receipt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6870);




/** Looks in the plain list, the snapshot's receipts, the working tree's, and the claims that all worktrees share. */
async function findConsumed(run, tokens) {
    const consumed = new Map();
    if (tokens.length === 0)
        return consumed;
    const requests = tokens.map((token) => {
        const name = (0,_receipt_js__WEBPACK_IMPORTED_MODULE_1__/* .receiptName */ .oN)(token);
        return { token, name, path: `${_names_js__WEBPACK_IMPORTED_MODULE_2__/* .RECEIPT_DIRECTORY */ .$S}/${name}`, maxBytes: _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_TEXT_BYTES */ .$D };
    });
    const [listed, stored] = await Promise.all([run.consumedTokens(), run.snapshot.read(requests)]);
    const claims = run.clone?.claims();
    const onDisk = new Set(run.clone?.listDirectory(_names_js__WEBPACK_IMPORTED_MODULE_2__/* .RECEIPT_DIRECTORY */ .$S));
    for (const [index, { token, name, path }] of requests.entries()) {
        const content = stored[index];
        if (listed.has(token)) {
            consumed.set(token, 'listed');
        }
        else if (content !== undefined || onDisk.has(name) || claims?.has(name)) {
            const copies = [content, run.clone?.readFile(path, _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_TEXT_BYTES */ .$D), claims?.get(name)?.()].filter(_core_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlob */ .qf);
            consumed.set(token, copies.map(({ bytes }) => (0,_receipt_js__WEBPACK_IMPORTED_MODULE_1__/* .parseReceipt */ .Wy)(bytes)).find(Boolean) ?? 'unreadable receipt');
        }
    }
    return consumed;
}


/***/ }),

/***/ 7300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SF: () => (/* binding */ singleItem),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   vs: () => (/* binding */ gistOf),
/* harmony export */   yY: () => (/* binding */ toPacket)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5478);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3177);


/** Unquoted, `- Rounding: differs` is an object in YAML, though its writer meant a sentence. */
function sentenceOf(value) {
    const [only, ...others] = Object.entries(value);
    if (!only || others.length > 0 || !/^[^a-z]|\s/.test(only[0]))
        return undefined;
    return `${only[0]}: ${textOf(only[1])}`.trim();
}
/** An object's text values are its text. Its numbers count only if it has nothing else. */
function textOf(value) {
    if (typeof value === 'string')
        return value.trim();
    if (typeof value === 'number')
        return String(value);
    if (Array.isArray(value))
        return value.map(textOf).filter(Boolean).join('; ');
    if (!(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value))
        return '';
    const entries = Object.entries(value);
    const isCounts = entries.every(([, part]) => typeof part === 'number');
    const parts = isCounts
        ? entries.map((entry) => entry.join(': '))
        : Object.values(value).filter((part) => typeof part !== 'number');
    return sentenceOf(value) ?? textOf(parts);
}
const BOOKKEEPING = /^(?:id|status|state|pri|priority|severity|owner|assignee|due|commit|phase)$/i;
function gistOf(value) {
    const told = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) && Object.entries(value).filter(([key]) => !BOOKKEEPING.test(key));
    return (told && textOf(Object.fromEntries(told))) || textOf(value);
}
function itemsOf({ value, span, itemSpans }) {
    const values = Array.isArray(value) ? value : [value];
    return values
        .map((item, index) => ({ text: textOf(item), gist: gistOf(item), at: itemSpans?.[index] ?? span }))
        .filter(({ text }) => text);
}
function toPacket(text, document) {
    const entries = document.entries ?? [];
    const fields = {};
    for (const entry of entries) {
        const field = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldOf */ ._F)(entry.key);
        if (field)
            fields[field] ??= { entry, items: itemsOf(entry) };
    }
    return { text, document, entries, fields };
}
/** The time or the token, unless the schema check has something to say about it. */
function singleItem({ fields }, field) {
    const value = fields[field]?.entry.value;
    return typeof value === 'string' || typeof value === 'number' ? fields[field]?.items[0] : undefined;
}


/***/ }),

/***/ 6870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ contentHash),
/* harmony export */   IA: () => (/* binding */ formatReceipt),
/* harmony export */   WI: () => (/* binding */ receiptPath),
/* harmony export */   Wy: () => (/* binding */ parseReceipt),
/* harmony export */   oN: () => (/* binding */ receiptName)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5478);
/* harmony import */ var _core_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3590);
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(299);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3177);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5586);





const receiptName = (token) => `${(0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(token)}.json`;
const receiptPath = (token) => `${_names_js__WEBPACK_IMPORTED_MODULE_3__/* .RECEIPT_DIRECTORY */ .$S}/${receiptName(token)}`;
/** The same for every form and layout of one packet, so that reformatting does not make it a new one. */
function contentHash({ fields }) {
    const texts = _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .FIELDS */ .cJ.map((field) => [
        field,
        (fields[field]?.items ?? []).map(({ text }) => text.replace(/\s+/g, ' ')),
    ]);
    return (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)((0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalJson */ .d)(Object.fromEntries(texts)));
}
const formatReceipt = (receipt) => `${JSON.stringify(receipt, null, 2)}\n`;
function parseReceipt(bytes) {
    const value = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .tryParseJson */ .Bl)((0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D)(bytes).text);
    const isWhole = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(value) &&
        ['packet', 'content_sha256', 'consumed_at', 'consumed_by'].every((key) => typeof value[key] === 'string');
    return isWhole ? value : undefined;
}


/***/ }),

/***/ 2347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   di: () => (/* binding */ readPacket),
/* harmony export */   jQ: () => (/* binding */ isForeignHandoff),
/* harmony export */   lu: () => (/* binding */ isPacket)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5478);
/* harmony import */ var _core_open_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9687);
/* harmony import */ var _core_file_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3567);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6107);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1625);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3177);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5586);
/* harmony import */ var _packet_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7300);
/* harmony import */ var _synonyms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9310);









/** Reads a file as a packet, whether or not it is one. */
async function readPacket(path, opened) {
    if ('problem' in opened)
        return opened;
    const { text } = opened;
    const parsed = await (0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .parseDocument */ .Tp)(text, (0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .formOf */ .QU)(path, text));
    if ('problem' in parsed)
        return { problem: (0,_core_open_js__WEBPACK_IMPORTED_MODULE_0__/* .conflictProblem */ .KL)(text) ?? parsed.problem, text };
    const conflict = parsed.form === 'markdown' && /^>{7} /m.test(text) && (0,_core_open_js__WEBPACK_IMPORTED_MODULE_0__/* .conflictProblem */ .KL)(text);
    if (conflict)
        return { problem: conflict, text };
    if (parsed.entries)
        return { packet: (0,_packet_js__WEBPACK_IMPORTED_MODULE_3__/* .toPacket */ .yY)(text, parsed), warnings: [...opened.warnings, ...parsed.problems] };
    const recovery = `Write {file} as one object with the keys ${_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .FIELDS */ .cJ.join(', ')}.`;
    const message = 'the top level is a list or a single value, not a set of fields';
    return { problem: { rule: _core_file_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .FILE_RULES */ .h.unreadable, message, recovery }, text, wellFormed: true };
}
/** Whether the content makes it a packet, for a file that its name or the config does not. */
function isPacket(path, reading) {
    if ('problem' in reading) {
        if (reading.wellFormed || /\.md$/i.test(path))
            return false;
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .hasPacketName */ .SC)(path) || (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .countFieldKeys */ .wn)(reading.text ?? '') >= 5;
    }
    const { document, entries, fields } = reading.packet;
    const count = Object.keys(fields).length;
    if (document.form === 'markdown')
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .mentionsHandoff */ .k7)(path) && count >= 6;
    if (count >= 5)
        return true;
    if (!(0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .mentionsHandoff */ .k7)(path))
        return false;
    const keys = new Set(entries.map(({ key }) => key).filter((key) => key !== '$schema'));
    if (keys.size === 0)
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .hasPacketName */ .SC)(path);
    return (fields.resume_token !== undefined && count >= 3) || keys.size === count;
}
/** Whether a file that is no packet is a handoff in another tool's format. */
function isForeignHandoff(path, reading) {
    if (!(0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .mentionsHandoff */ .k7)(path) || 'problem' in reading)
        return false;
    if ((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .baseName */ .Fl)(path) === 'HANDOFF.md')
        return true;
    const { entries } = reading.packet;
    const isSchema = entries.some(({ key }) => key === 'properties' || key === 'definitions' || key === '$defs');
    const keys = entries.flatMap(({ key, value }) => [key, ...((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .isRecord */ .u4)(value) ? Object.keys(value) : [])]);
    return !isSchema && new Set(keys.flatMap((key) => (0,_synonyms_js__WEBPACK_IMPORTED_MODULE_4__/* .meaningOf */ .P)(key)?.field ?? [])).size >= 2;
}


/***/ }),

/***/ 9310:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ meaningOf),
/* harmony export */   h: () => (/* binding */ looseMeaningOf)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3177);

/** What other tools call each field, best match first. */
const SYNONYMS = {
    objective: 'goal goals current_objective current_goal purpose mission aim task current_task feature summary session_summary quick_context phase_name',
    completed: 'done completed_tasks completed_work work_completed completed_this_session work_done whats_done what_was_done what_we_did accomplished accomplishments achievements finished progress',
    unresolved: 'blockers blocker blocked blocked_by open_issues open_items open_questions known_issues issues questions human_actions_pending pending remaining remaining_tasks remaining_work in_progress',
    assumptions: 'assumption assumed constraints decisions decisions_made key_decisions',
    next_action: 'next_actions next_step next_steps immediate_next_steps next next_task next_tasks next_up whats_next todo',
    risks: 'risk known_risks concerns warnings gotchas pitfalls caveats',
    updated_at: 'last_updated updated timestamp generated_at handoff_date handoff_time date ts time created_at created last_modified',
    resume_token: 'token handoff_id continuity_id resume_id',
};
const MEANINGS = new Map(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FIELDS */ .cJ.flatMap((field) => [field, ...SYNONYMS[field].split(' ')].map((name, rank) => [(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .squash */ .iw)(name), { field, rank }])));
/** The field that a key stands for. Rank 0 is the field's own name. */
const meaningOf = (key) => MEANINGS.get((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .squash */ .iw)(key.replace(/['’]|\(.{0,60}\)$/g, '')));
/** Also from a longer heading, such as "Open questions / blockers" or "Risks & gotchas". */
function looseMeaningOf(key) {
    const parts = key.split(/ ?[/&,] ?| and /i);
    const firstWord = /^(?:objective|goals?|completed|unresolved|blockers|assumptions|risks|next steps?|next actions?)\b/i.exec(key);
    const part = [...parts, ...(firstWord ?? [])].map(meaningOf).find(Boolean);
    return meaningOf(key) ?? (part && { ...part, rank: part.rank + 50 });
}


/***/ }),

/***/ 7657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   formatTime: () => (/* binding */ formatTime),
/* harmony export */   parseTime: () => (/* binding */ parseTime)
/* harmony export */ });
const ISO = /^(?<year>\d{4})(?<dash>[-/]?)(?<month>\d\d)\k<dash>(?<day>\d\d)(?:[T ]{1,2}(?<hour>\d\d?):?(?<minute>\d\d)(?::?(?<second>\d\d(?:[.,]\d{1,9})?))? ?(?<zone>[A-Z+-].{0,40})?)?$/i;
const RFC_2822 = /^(?:[A-Z]{3}, ?)?(?<day>\d\d?) (?<month>[A-Z]{3}) (?<year>\d{4})(?: (?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))? ?(?<zone>[A-Z+-][^ ]{0,9})?(?: \(.{1,40}\))?)?$/i;
const MONTH_FIRST = /^(?<month>[A-Z]{3})[A-Z]{0,6}\.? (?<day>\d\d?),? (?<year>\d{4})$/i;
const EPOCH = /^(?:(?<seconds>\d{9,10})|\d{12,13})(?:\.\d+)?$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** The names that RFC 2822 defines. Others, such as IST, stand for several zones. */
const ZONE_HOURS = new Map(Object.entries({
    Z: 0,
    UT: 0,
    UTC: 0,
    GMT: 0,
    EDT: -4,
    EST: -5,
    CDT: -5,
    CST: -6,
    MDT: -6,
    MST: -7,
    PDT: -7,
    PST: -8,
}));
function offsetMinutes(zone) {
    const [, sign, hours = '', minutes = '0'] = /^(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?(?:\[.+\])?$/i.exec(zone) ?? [];
    if (!sign) {
        const named = ZONE_HOURS.get(zone.toUpperCase());
        return named && named * 60;
    }
    if (Number(hours) > 14 || Number(minutes) > 59)
        return undefined;
    return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}
function fromParts(parts) {
    const number = (name) => Number((parts[name] ?? '0').replace(',', '.'));
    const month = number('month') || MONTHS.indexOf(parts.month?.toLowerCase() ?? '') + 1;
    const date = new Date(0);
    date.setUTCFullYear(number('year'), month - 1, number('day'));
    if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== number('day')) {
        return { fault: 'is an impossible date: that day does not exist' };
    }
    const seconds = number('hour') * 3600 + number('minute') * 60 + number('second');
    if (seconds > 86_400 || number('minute') > 59 || number('second') >= 61) {
        return { fault: 'is an impossible time of day' };
    }
    const offset = parts.zone === undefined ? 0 : offsetMinutes(parts.zone);
    if (offset === undefined)
        return { fault: 'has an unknown or ambiguous time zone; write Z or an offset such as +09:00' };
    return { time: date.getTime() + Math.round(seconds * 1000) - offset * 60_000, zoned: parts.zone !== undefined };
}
/** Unlike `Date.parse`, it refuses 30 February and 03/04/2026, and never uses the machine's zone. */
function parseTime(written) {
    const text = written.trim().replace(/\s+/g, ' ');
    const epoch = EPOCH.exec(text);
    if (epoch)
        return { time: Math.round(Number(text) * (epoch.groups?.seconds ? 1000 : 1)), zoned: true };
    const parts = (ISO.exec(text) ?? RFC_2822.exec(text) ?? MONTH_FIRST.exec(text))?.groups;
    if (parts)
        return fromParts(parts);
    if (/^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/.test(text)) {
        return { fault: 'is in an ambiguous form, where the day or the month may come first; write the year first' };
    }
    return { fault: 'is not a time in ISO 8601 (2026-03-10T10:00:00Z), RFC 2822 or epoch form' };
}
const formatTime = (time) => time.toISOString().replace(/\.\d+Z$/, 'Z');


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