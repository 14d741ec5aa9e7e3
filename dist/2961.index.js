"use strict";
exports.id = 2961;
exports.ids = [2961,9929];
exports.modules = {

/***/ 2961:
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
// EXTERNAL MODULE: ./src/core/shell.ts
var shell = __webpack_require__(6673);
// EXTERNAL MODULE: ./src/sources/disk.ts
var disk = __webpack_require__(1497);
// EXTERNAL MODULE: ./src/sources/git.ts
var git = __webpack_require__(8022);
// EXTERNAL MODULE: ./src/core/lines.ts
var core_lines = __webpack_require__(9532);
;// CONCATENATED MODULE: ./src/cli/hook-file.ts
// Adds lines to a pre-commit hook, and keeps what the hook did before.




const EXECUTABLE = 0o755;
/** The name as a word of its own, so not `.handoff-gate.json`. */
const callsGate = (script) => /^[^#\n]*(?<![\w.-])handoff-gate(?![\w./-])|# handoff-gate\r?$/m.test(script);
/** At the top, because an earlier `exit` or `exec` would keep the gate from running. */
function withGateFirst(script, lines) {
    const [preamble = ''] = /^(?:#!.*\r?(?:\n|$))?(?:\s*\. .*husky\.sh"?\r?\n)?/.exec(script) ?? [];
    const eol = (0,core_lines/* lineEndOf */.vN)(script);
    return preamble + (/[^\n]$/.test(preamble) ? eol : '') + lines.join(eol) + eol + script.slice(preamble.length);
}
/** For a hook that cannot be edited: a link, another language, or one that is switched off. */
function chainToEarlier(file, lines) {
    let name = 'pre-commit.earlier';
    while ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)((0,external_node_path_.dirname)(file), name), { throwIfNoEntry: false }))
        name += '~';
    const handOver = [`earlier="$(dirname "$0")/${name}"`, '[ ! -x "$earlier" ] || exec "$earlier" "$@"'];
    (0,external_node_fs_.renameSync)(file, (0,external_node_path_.join)((0,external_node_path_.dirname)(file), name));
    try {
        (0,write.replaceFile)(file, ['#!/bin/sh', ...lines, ...handOver, ''].join('\n'), EXECUTABLE);
    }
    catch (error) {
        (0,external_node_fs_.renameSync)((0,external_node_path_.join)((0,external_node_path_.dirname)(file), name), file);
        throw error;
    }
    return `now runs the gate; the earlier hook is kept beside it as ${name}, and runs as it did`;
}
/** Says what it did. Husky runs its files with sh, whatever their first line and mode. */
function addToHook(file, lines, isHusky) {
    const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
    if (!stats) {
        (0,write.replaceFile)(file, [...(isHusky ? [] : ['#!/bin/sh']), ...lines, ''].join('\n'), EXECUTABLE);
        return 'now checks each commit';
    }
    // Latin-1 keeps every byte of a hook in any encoding.
    const script = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'latin1') : '';
    const isActive = isHusky || process.platform === 'win32' || (stats.mode & 0o100) !== 0;
    if (isActive && callsGate(script))
        return 'already calls the gate';
    const isShell = /^#!.*\b(?:ba|da|z|k)?sh\b/.test(script) || !/^#!|\0/.test(script);
    if (!isHusky && !(stats.isFile() && isShell && isActive))
        return chainToEarlier(file, lines);
    const added = lines.map((line) => Buffer.from(line).toString('latin1'));
    (0,write.replaceFile)(file, Buffer.from(withGateFirst(script, added), 'latin1'));
    return 'now runs the gate first, and then what it ran before';
}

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
// Chooses where the hook goes, and how it calls the gate.








const LEFTHOOK_FILES = ['lefthook', '.lefthook', '.config/lefthook'].flatMap((name) => ['yml', 'yaml', 'toml', 'json'].map((end) => `${name}.${end}`));
const MANAGERS = [
    { files: LEFTHOOK_FILES, recipe: lefthookRecipe },
    { files: ['.pre-commit-config.yaml'], recipe: preCommitRecipe },
];
/** The project's copy is called directly, since npx would take longer than the check. */
function howToCall(root) {
    const project = (0,disk/* nearestWith */.ZU)(invocation/* PROJECT_BIN */._c, process.cwd());
    const bin = project && (0,disk/* relativePath */.iZ)(root, (0,external_node_path_.join)(project, invocation/* PROJECT_BIN */._c));
    if (!bin || (0,disk/* isOutside */._K)(bin)) {
        const program = (0,invocation/* programOutsideProject */.fG)(root, root);
        return { program, lines: [`${program} check --staged || exit $? # handoff-gate`] };
    }
    const program = (0,shell/* shellPath */.G)(bin);
    const fallback = '[ -e "$gate" ] || gate="$(git rev-parse --git-common-dir)/../$gate" # a worktree may have no node_modules';
    return { program, lines: [`gate=${program}`, fallback, '"$gate" check --staged || exit $?'] };
}
/** Husky points git at a generated `_` directory inside its own. */
function huskyDirectory(root, hooks) {
    if ((0,external_node_path_.basename)(hooks) === '_' && (0,external_node_path_.basename)((0,external_node_path_.dirname)(hooks)) === '.husky')
        return (0,external_node_path_.dirname)(hooks);
    return [root, process.cwd()].map((directory) => (0,external_node_path_.join)(directory, '.husky')).find(external_node_fs_.existsSync);
}
/** Returns the lines to tell the user. */
async function installHook(directory, repository) {
    const { root } = directory;
    const { program, lines } = howToCall(root);
    const hooksPath = await (0,git/* askGit */.gG)(repository, ['config', '--type=path', 'core.hooksPath']);
    const hooks = hooksPath === undefined ? (0,external_node_path_.join)(repository.commonDirectory, 'hooks') : (0,external_node_path_.resolve)(root, hooksPath);
    const install = (into, isHusky) => {
        const file = (0,external_node_path_.join)(into, 'pre-commit');
        const advice = '  It names this copy of handoff-gate by its full path. For other machines, install it in the project.';
        return [
            `Hook: ${(0,shell/* shellPath */.G)((0,disk/* relativePath */.iZ)(root, file))} ${addToHook(file, lines, isHusky)}.`,
            ...(/^node ["']?(?:\/|\w:)/.test(program) ? [advice] : []),
        ];
    };
    const husky = huskyDirectory(root, hooks);
    if (husky !== undefined) {
        return [
            ...install(husky, true),
            ...(hooks.startsWith(husky) ? [] : ['  husky is not switched on in this clone; run: npx husky']),
        ];
    }
    for (const { files, recipe } of MANAGERS) {
        const config = files.find((name) => (0,external_node_fs_.existsSync)(directory.absolute(name)));
        if (config === undefined)
            continue;
        if (callsGate((0,external_node_fs_.readFileSync)(directory.absolute(config), 'utf8')))
            return [`Hook: ${config} already calls the gate.`];
        return [`Hook: add this to ${config}:`, '', recipe(program).trimEnd().replace(/^/gm, '  '), ''];
    }
    if ((0,external_node_fs_.statSync)(hooks, { throwIfNoEntry: false })?.isDirectory() === false) {
        return ['Hook: none was added, because core.hooksPath switches hooks off. Unset it, and run init again.'];
    }
    if (hooksPath !== undefined && (await (0,git/* askGit */.gG)(repository, ['config', '--local', 'core.hooksPath'])) === undefined) {
        const reason = 'Hook: core.hooksPath is set for all your repositories, so it was left alone. Add this to the hook there:';
        return [reason, '', `  ${program} check --staged || exit $?`, ''];
    }
    return install(hooks, false);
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