"use strict";
exports.id = 1595;
exports.ids = [1595,3223];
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