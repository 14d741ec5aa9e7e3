"use strict";
exports.id = 6336;
exports.ids = [6336,9929];
exports.modules = {

/***/ 6336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(5478);
// EXTERNAL MODULE: ./src/core/encoding.ts
var encoding = __webpack_require__(3590);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(6419);
// EXTERNAL MODULE: ./src/core/snapshot.ts
var snapshot = __webpack_require__(2091);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/sources/write.ts
var write = __webpack_require__(9929);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/lines.ts
var core_lines = __webpack_require__(9532);
// EXTERNAL MODULE: ./src/core/shell.ts
var shell = __webpack_require__(6673);
// EXTERNAL MODULE: ./src/sources/disk.ts
var disk = __webpack_require__(1497);
// EXTERNAL MODULE: ./src/sources/git.ts
var git = __webpack_require__(8022);
;// CONCATENATED MODULE: ./src/cli/init-templates.ts
const WORKFLOW_PATH = '.github/workflows/handoff-gate.yml';
const ACTION_PLACEHOLDER = 'OWNER/handoff-gate@main';
const workflowFor = (action) => `name: handoff-gate

on:
  pull_request:
  merge_group:
  workflow_dispatch:
    inputs:
      commits:
        description: Commits for the tessl command (empty to have some suggested)
      workspace:
        description: Tessl workspace

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: handoff-gate-\${{ github.event.pull_request.number || github.run_id }}

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: ${action}
        with:
          commits: \${{ inputs.commits }}
          workspace: \${{ inputs.workspace }}
`;
const lefthookRecipe = (program) => `pre-commit:
  commands:
    handoff-gate:
      run: ${program} check --staged
`;
const preCommitRecipe = (program) => `repos:
  - repo: local
    hooks:
      - id: handoff-gate
        name: handoff-gate
        entry: ${program} check --discover --
        language: system
        require_serial: true
`;

// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(5230);
;// CONCATENATED MODULE: ./src/cli/init-hook.ts









const EXECUTABLE = 0o755;
const EARLIER_HOOK = 'pre-commit.earlier';
const MANAGERS = [
    {
        files: ['lefthook', '.lefthook', '.config/lefthook'].flatMap((name) => ['yml', 'yaml', 'toml', 'json'].map((end) => `${name}.${end}`)),
        recipe: lefthookRecipe,
    },
    { files: ['.pre-commit-config.yaml'], recipe: preCommitRecipe },
];
const callsGate = (script) => /^[^#\n]*handoff-gate|# handoff-gate\r?$/m.test(script);
/** The project's copy is called directly, since npx would take longer than the check. */
function gateLines(directory) {
    if (!(0,external_node_fs_.existsSync)(directory.absolute(invocation/* PROJECT_BIN */._c))) {
        return [`${(0,invocation/* invocationFor */.sW)(directory.root, false).program} check --staged || exit $? # handoff-gate`];
    }
    return [
        `gate=${invocation/* PROJECT_BIN */._c}`,
        `[ -e "$gate" ] || gate="$(git rev-parse --git-common-dir)/../$gate" # a worktree may have no node_modules`,
        '"$gate" check --staged || exit $?',
    ];
}
/** At the top, because an earlier `exit` or `exec` would keep the gate from running. */
function withGateFirst(script, lines) {
    const [preamble = ''] = /^(?:#!.*\r?(?:\n|$))?(?:\s*\. .*husky\.sh"?\r?\n)?/.exec(script) ?? [];
    const eol = (0,core_lines/* lineEndOf */.vN)(script);
    return preamble + (/[^\n]$/.test(preamble) ? eol : '') + lines.join(eol) + eol + script.slice(preamble.length);
}
/** `needsShebang` is false for husky, which runs its files with sh whatever they start with. */
function addToHook(file, lines, needsShebang) {
    const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
    // Latin-1 keeps every byte of a hook in any encoding.
    const script = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'latin1') : '';
    const save = (text) => {
        (0,write.replaceFile)(file, Buffer.from(text, 'latin1'), stats?.isFile() && !needsShebang ? stats.mode : EXECUTABLE);
    };
    const added = lines.map((line) => Buffer.from(line).toString('latin1'));
    if (callsGate(script))
        return 'already calls the gate';
    if (!stats) {
        save([...(needsShebang ? ['#!/bin/sh'] : []), ...added, ''].join('\n'));
        return 'now checks each commit';
    }
    const isShell = /^#!.*\b(?:ba|da|z|k)?sh\b/.test(script) || !/^#!|\0/.test(script);
    const isActive = process.platform === 'win32' || (stats.mode & 0o100) !== 0;
    if (!needsShebang || (stats.isFile() && isShell && isActive)) {
        save(withGateFirst(script, added));
        return 'now runs the gate first, and then what it ran before';
    }
    let name = EARLIER_HOOK;
    while ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(file, '..', name), { throwIfNoEntry: false }))
        name += '~';
    (0,external_node_fs_.renameSync)(file, (0,external_node_path_.join)(file, '..', name));
    try {
        save([
            '#!/bin/sh',
            ...added,
            `earlier="$(dirname "$0")/${name}"`,
            '[ ! -x "$earlier" ] || exec "$earlier" "$@"',
            '',
        ].join('\n'));
    }
    catch (error) {
        (0,external_node_fs_.renameSync)((0,external_node_path_.join)(file, '..', name), file);
        throw error;
    }
    return `now runs the gate, and then the earlier hook, which is kept beside it as ${name}`;
}
/** Returns the lines to tell the user. */
async function installHook(directory, repository) {
    const hooksPath = await (0,git/* askGit */.gG)(repository, ['config', '--type=path', 'core.hooksPath']);
    const describe = (file, result) => `Hook: ${(0,shell/* shellPath */.G)((0,disk/* relativePath */.iZ)(directory.root, file))} ${result}.`;
    if ((0,external_node_fs_.existsSync)(directory.absolute('.husky'))) {
        const file = directory.absolute('.husky/pre-commit');
        const advice = hooksPath?.includes('.husky') ? [] : ['  husky is not switched on in this clone; run: npx husky'];
        return [describe(file, addToHook(file, gateLines(directory), false)), ...advice];
    }
    const program = (0,external_node_fs_.existsSync)(directory.absolute(invocation/* PROJECT_BIN */._c))
        ? invocation/* PROJECT_BIN */._c
        : (0,invocation/* invocationFor */.sW)(directory.root, false).program;
    for (const { files, recipe } of MANAGERS) {
        const config = files.find((name) => (0,external_node_fs_.existsSync)(directory.absolute(name)));
        if (config === undefined)
            continue;
        if (callsGate((0,external_node_fs_.readFileSync)(directory.absolute(config), 'utf8')))
            return [`Hook: ${config} already calls the gate.`];
        return [`Hook: add this to ${config}:`, '', recipe(program).trimEnd().replace(/^/gm, '  '), ''];
    }
    const isShared = hooksPath !== undefined && (await (0,git/* askGit */.gG)(repository, ['config', '--local', 'core.hooksPath'])) === undefined;
    if (isShared) {
        return [
            'Hook: core.hooksPath is set for all your repositories, so it was left alone. Add this to the pre-commit hook there:',
            '',
            `  ${program} check --staged || exit $?`,
            '',
        ];
    }
    const file = (0,external_node_path_.join)(hooksPath === undefined ? (0,external_node_path_.join)(repository.commonDirectory, 'hooks') : (0,external_node_path_.resolve)(directory.root, hooksPath), 'pre-commit');
    return [describe(file, addToHook(file, gateLines(directory), true))];
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var cli_workspace = __webpack_require__(5107);
;// CONCATENATED MODULE: ./src/cli/init.ts












/** Where the project's package.json installs the gate from, if that is GitHub. */
function actionFromManifest(directory) {
    const content = directory.read('package.json', limits/* MAX_TEXT_BYTES */.$D);
    const manifest = (0,snapshot/* isBlob */.qf)(content) ? (0,collections/* tryParseJson */.Bl)((0,encoding/* decode */.D)(content.bytes).text) : undefined;
    const lists = (0,collections/* isRecord */.u4)(manifest) ? [manifest.devDependencies, manifest.dependencies].filter(collections/* isRecord */.u4) : [];
    const source = lists.map((list) => list['handoff-gate']).find((spec) => typeof spec === 'string') ?? '';
    const [, name, ref = 'main'] = /^(?:github:|[\w+:/@]*github\.com[:/])?(\w[\w-]*\/[\w.-]+?)(?:\.git)?(?:#([\w./-]+))?$/.exec(source) ?? [];
    return name && !name.endsWith('.tgz') ? `${name}@${ref}` : undefined;
}
function installWorkflow(directory, action) {
    const [file, text] = [directory.absolute(WORKFLOW_PATH), workflowFor(action ?? ACTION_PLACEHOLDER)];
    if ((0,external_node_fs_.existsSync)(file) || !(0,write.createFile)(file, text))
        return [`Workflow: ${WORKFLOW_PATH} is already there.`];
    const line = text.split('\n').findIndex((each) => each.includes(ACTION_PLACEHOLDER)) + 1;
    const advice = `  On line ${line}, replace ${ACTION_PLACEHOLDER} with the repository and ref that host the Action.`;
    return [`Workflow: wrote ${WORKFLOW_PATH}; commit it.`, ...(action ? [] : [advice])];
}
async function init({ options: { action } }) {
    if (action !== undefined && !/^\w[\w-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(action)) {
        throw new errors/* GateError */.ue(`--action must be OWNER/REPO@REF, not ${(0,core_text/* quote */.hD)(action)}`);
    }
    const workspace = await (0,cli_workspace/* openWorkspace */.OH)();
    const { directory } = workspace;
    const hook = await installHook(directory, (0,cli_workspace/* requireRepository */.Cc)(workspace, 'run git init first'));
    await (0,output/* say */.cv)(...hook, ...installWorkflow(directory, action ?? actionFromManifest(directory)));
    return 0;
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