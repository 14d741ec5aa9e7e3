"use strict";
exports.id = 9698;
exports.ids = [9698];
exports.modules = {

/***/ 9698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planForChange: () => (/* binding */ planForChange),
/* harmony export */   scenario: () => (/* binding */ scenario)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8638);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(233);
/* harmony import */ var _report_text_context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(673);
/* harmony import */ var _sources_git_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3223);
/* harmony import */ var _disk_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1595);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6657);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4984);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5107);










const NO_REPOSITORY = 'no origin remote names the repository; pass --repo OWNER/NAME';
async function repositoryName({ repository }, { repo }) {
    return [repo, process.env.GITHUB_REPOSITORY].find(Boolean) ?? (repository && (0,_sources_git_history_js__WEBPACK_IMPORTED_MODULE_5__.originName)(repository));
}
async function planForChange(workspace, run, contextFiles, changeCommits, options) {
    const repo = await repositoryName(workspace, options);
    if (repo === undefined)
        return { notes: [`There is no tessl command, because ${NO_REPOSITORY}.`] };
    return (0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .planFor */ .bJ)(run, contextFiles, { repo, workspace: options.workspace, changeCommits });
}
async function scenario({ options }) {
    const { commits, prs, suggest } = options;
    if ([commits, prs, suggest].filter((given) => given !== undefined).length > 1)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue('give only one of --commits, --prs and --suggest');
    if (suggest !== undefined && !/^[1-9]\d*$/.test(suggest))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(`--suggest must be a number from 1, not ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(suggest)}`);
    const workspace = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .openWorkspace */ .OH)();
    const repo = await repositoryName(workspace, options);
    if (repo === undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(NO_REPOSITORY);
    const run = await (0,_disk_run_js__WEBPACK_IMPORTED_MODULE_6__.startDiskRun)(workspace, [], options);
    const contextFiles = await (0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .listContext */ .Yr)(run);
    const request = {
        repo,
        workspace: options.workspace,
        commits: commits?.join(),
        prs: prs?.join(),
        suggest: Number(suggest) || undefined,
    };
    const report = (0,_core_run_js__WEBPACK_IMPORTED_MODULE_1__/* .buildReport */ .FK)({ files: [], skipped: [] }, { contextFiles, ...(await (0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .planFor */ .bJ)(run, contextFiles, request)) });
    if ((0,_render_js__WEBPACK_IMPORTED_MODULE_8__/* .isText */ .K)(options)) {
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .deliver */ .cK)(`${report.scenario?.command ?? ''}\n`, options);
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .warn */ .R8)('', (0,_report_text_context_js__WEBPACK_IMPORTED_MODULE_4__/* .renderScenarioAdvice */ .L)(report).trimEnd());
    }
    else if (options.format === 'markdown') {
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .deliver */ .cK)((await __webpack_require__.e(/* import() */ 6003).then(__webpack_require__.bind(__webpack_require__, 6003))).renderScenarioMarkdown(report), options);
    }
    else {
        await (0,_render_js__WEBPACK_IMPORTED_MODULE_8__/* .deliverReport */ .Q)(report, options);
    }
    return 0;
}


/***/ })

};
;