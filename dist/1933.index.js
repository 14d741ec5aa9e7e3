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
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6419);
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9411);
/* harmony import */ var _core_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8638);
/* harmony import */ var _core_shell_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6673);
/* harmony import */ var _core_snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2091);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _sources_write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9929);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6657);










/** Edits that overlap wait for the next round, and one fix can uncover another. */
const MAX_ROUNDS = 8;
function fixFile({ directory }, run, { path, checks, text }) {
    const problems = checks
        .flatMap((check) => check.problems)
        .filter(({ rule }) => run.selection.severityOf(rule, path) !== 'off');
    const fixes = problems.flatMap(({ fix }) => (fix ? [fix] : []));
    const content = fixes.length > 0 ? directory.read(path, _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_EXPORT_BYTES */ .Ok, true) : undefined;
    const decoded = (0,_core_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .isBlob */ .qf)(content) ? (0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D)(content.bytes) : undefined;
    // The edits fit only the text that was checked.
    if (!decoded || decoded.text !== text)
        return false;
    (0,_sources_write_js__WEBPACK_IMPORTED_MODULE_5__.replaceFile)(directory.absolute(path), decoded.encode((0,_core_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .applyEdits */ .ct)(text, fixes)));
    return true;
}
/** A file with no working copy is still judged, as it is in git. */
function preferringDisk(snapshot, { directory }) {
    const read = async (requests) => {
        const stored = await snapshot.read(requests);
        return requests.map(({ path, maxBytes }, index) => directory.read(path, maxBytes) ?? stored[index]);
    };
    return { ...snapshot, read };
}
/** Applies the fixes to the working copies of the run's files, and returns the same run on those copies. */
async function fixOnDisk(workspace, original, invocation) {
    const { scope, targets } = original.snapshot;
    const run = scope === 'staged' || scope === 'change'
        ? { ...original, snapshot: preferringDisk(original.snapshot, workspace) }
        : original;
    const fixed = new Set();
    let remaining = targets;
    for (let round = 0; round < MAX_ROUNDS && remaining.length > 0; round += 1) {
        const edited = new Set();
        for (const outcome of await (0,_core_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runCheckers */ .OH)({ ...run, snapshot: { ...run.snapshot, targets: remaining } }, _checkers_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKERS */ .P)) {
            if ('checks' in outcome && fixFile(workspace, run, outcome))
                edited.add(outcome.path);
        }
        for (const path of edited)
            fixed.add(path);
        remaining = remaining.filter(({ path }) => edited.has(path));
    }
    for (const path of fixed) {
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .warn */ .R8)(`Fixed ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .mention */ .lE)(path)}.${invocation.staged ? ` To stage it: git add ${(0,_core_shell_js__WEBPACK_IMPORTED_MODULE_9__/* .shellPath */ .G)(invocation.pathFor(path))}` : ''}`);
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