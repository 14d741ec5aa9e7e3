"use strict";
exports.id = 1933;
exports.ids = [1933,9929];
exports.modules = {

/***/ 1933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fixOnDisk: () => (/* binding */ fixOnDisk)
/* harmony export */ });
/* harmony import */ var _checkers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8348);
/* harmony import */ var _core_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3590);
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9411);
/* harmony import */ var _core_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8638);
/* harmony import */ var _core_shell_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6673);
/* harmony import */ var _core_snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2091);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _sources_working_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8358);
/* harmony import */ var _sources_write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9929);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6657);










/** Edits that overlap wait for the next round, and one fix can uncover another. */
const MAX_ROUNDS = 8;
async function fixFile({ directory }, run, { path, checks, text }) {
    const problems = checks
        .flatMap((check) => check.problems)
        .filter(({ rule }) => run.selection.severityOf(rule, path) !== 'off');
    const fixes = problems.flatMap(({ fix }) => (fix ? [fix] : []));
    const content = fixes.length > 0 ? await (0,_core_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .readOne */ .JF)(run.snapshot, path, Infinity) : undefined;
    const decoded = (0,_core_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .isBlob */ .qf)(content) ? (0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D)(content.bytes) : undefined;
    // The edits fit only the text that was checked.
    if (!decoded || decoded.text !== text)
        return false;
    (0,_sources_write_js__WEBPACK_IMPORTED_MODULE_5__.replaceFile)(directory.absolute(path), decoded.encode((0,_core_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .applyEdits */ .ct)(text, fixes)));
    return true;
}
/** Applies the fixes to the working copies of the run's files, and returns the same run on those copies. */
async function fixOnDisk(workspace, original, invocation) {
    const { directory, repository } = workspace;
    const { scope, targets } = original.snapshot;
    const onDisk = new _sources_working_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .WorkingTree */ .aW(directory, repository).snapshot(targets);
    const run = scope === 'staged' || scope === 'change'
        ? { ...original, snapshot: { ...original.snapshot, read: onDisk.read } }
        : original;
    const fixed = new Set();
    let remaining = targets;
    for (let round = 0; round < MAX_ROUNDS && remaining.length > 0; round += 1) {
        const edited = new Set();
        for (const outcome of await (0,_core_run_js__WEBPACK_IMPORTED_MODULE_2__/* .runCheckers */ .OH)({ ...run, snapshot: { ...run.snapshot, targets: remaining } }, _checkers_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKERS */ .P)) {
            if ('checks' in outcome && (await fixFile(workspace, run, outcome)))
                edited.add(outcome.path);
        }
        for (const path of edited)
            fixed.add(path);
        remaining = remaining.filter(({ path }) => edited.has(path));
    }
    for (const path of fixed) {
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .warn */ .R8)(`Fixed ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .mention */ .lE)(path)}.${invocation.staged ? ` To stage it: git add ${(0,_core_shell_js__WEBPACK_IMPORTED_MODULE_9__/* .shellPath */ .G)(invocation.pathFor(path))}` : ''}`);
    }
    return run;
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

/***/ 8358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aW: () => (/* binding */ WorkingTree),
/* harmony export */   hA: () => (/* binding */ pathInRoot),
/* harmony export */   wd: () => (/* binding */ isDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5478);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5759);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1497);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8022);
/* harmony import */ var _git_snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6611);








function entryOnDisk(directory, path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(directory.absolute(path), { throwIfNoEntry: false });
    return stats ? [{ path, kind: stats.isSymbolicLink() ? 'symlink' : stats.isDirectory() ? 'submodule' : 'file' }] : [];
}
/** Tracked files that are on disk, and untracked ones that are not ignored. */
async function listThroughGit(directory, repository) {
    const list = (...options) => (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(repository, ['ls-files', '-z', ...options]);
    const [tracked, untracked, deleted] = await Promise.all([
        list('--stage'),
        list('--others', '--exclude-standard'),
        list('--deleted'),
    ]);
    const gone = new Set((0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(deleted));
    const others = (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(untracked).flatMap((path) => entryOnDisk(directory, path.replace(/\/$/, '')));
    return [...(0,_git_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .parseListing */ ._S)(tracked).filter(({ path }) => !gone.has(path)), ...others];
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
            throw new _disk_js__WEBPACK_IMPORTED_MODULE_4__/* .TooManyFiles */ .vn();
    }
    return entries;
}
/** A path from the command line, relative to the root even if the way to the root has a link in it. */
function pathInRoot(directory, argument) {
    const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(argument);
    const path = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(directory.root, absolute);
    if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutside */ ._K)(path) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(absolute), { throwIfNoEntry: false }))
        return path;
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .iZ)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(directory.root), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(absolute)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(absolute)));
}
function isDirectory(directory, path) {
    try {
        const absolute = directory.absolute(path);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(absolute).isDirectory() && ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutside */ ._K)(path) || directory.contains(absolute));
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
    list = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .lazy */ .RZ)(() => this.repository ? listThroughGit(this.directory, this.repository) : walk(this.directory, ''));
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
            targets: [...unique.values()].sort(_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .byPath */ .f2),
            deleted: [],
            list: this.list,
            read: (requests) => Promise.resolve(requests.map(({ path, maxBytes }) => this.directory.read(path, maxBytes, unique.get(path)?.status === 'named'))),
            readBefore: (requests) => Promise.resolve(requests.map(() => undefined)),
        };
    }
    /** A directory is searched, and anything else is named. */
    async named(paths) {
        const found = paths.map(async (path) => isDirectory(this.directory, path) ? this.search(path) : [{ path, kind: 'file', status: 'named' }]);
        return (await Promise.all(found)).flat();
    }
    /** The files that a hook manager passes. They are usually a staged change, and a move is still a move. */
    async discovered(paths) {
        const staged = this.repository ? (0,_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .describeChanges */ .DT)(await (0,_git_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .stagedChanges */ .GY)(this.repository)).targets : [];
        const moved = new Set(staged.filter(({ status }) => status === 'moved').map(({ path }) => path));
        const found = paths.map(async (path) => isDirectory(this.directory, path)
            ? this.search(path)
            : entryOnDisk(this.directory, path).map((entry) => ({
                ...entry,
                status: moved.has(path) ? 'moved' : 'added',
            })));
        return (await Promise.all(found)).flat();
    }
    async search(within) {
        const listed = this.repository && !(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutside */ ._K)(within) ? await this.list() : [];
        const inside = listed.filter(({ path }) => within === '' || path.startsWith(`${within}/`));
        // Git lists nothing in a directory that it ignores, though the user asked for it.
        const entries = inside.length > 0 || (this.repository && within === '')
            ? inside
            : await (within === '' ? this.list() : walk(this.directory, within));
        return entries.map(({ path, kind }) => ({ path, kind, status: 'found', within }));
    }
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