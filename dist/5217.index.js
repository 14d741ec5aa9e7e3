"use strict";
exports.id = 5217;
exports.ids = [5217];
exports.modules = {

/***/ 5217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   context: () => (/* binding */ context)
/* harmony export */ });
/* harmony import */ var _context_checker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9624);
/* harmony import */ var _core_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8638);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(432);
/* harmony import */ var _core_snapshot_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2091);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(233);
/* harmony import */ var _report_text_context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(673);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5655);
/* harmony import */ var _disk_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1595);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5230);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6657);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4984);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5107);












async function context({ options }) {
    const workspace = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_10__/* .openWorkspace */ .OH)();
    const [run, outcomes] = await (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .withProgress */ .E0)(async () => {
        const started = await (0,_disk_run_js__WEBPACK_IMPORTED_MODULE_6__.startDiskRun)(workspace, 'all', options);
        return [started, await _context_checker_js__WEBPACK_IMPORTED_MODULE_0__/* .contextChecker */ .z.check(started, started.snapshot.targets)];
    });
    const listed = await (0,_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .listContext */ .Yr)(run);
    const contents = await run.snapshot.read(listed.map(({ path }) => ({ path, maxBytes: 0 })));
    const contextFiles = listed.map((file, index) => ({
        ...file,
        size: (0,_core_snapshot_js__WEBPACK_IMPORTED_MODULE_11__/* .isBlob */ .qf)(contents[index]) ? contents[index].size : 0,
    }));
    const report = (0,_core_run_js__WEBPACK_IMPORTED_MODULE_1__/* .buildReport */ .FK)((0,_core_run_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(outcomes, run, (0,_invocation_js__WEBPACK_IMPORTED_MODULE_7__/* .invocationFor */ .sW)(workspace.directory.root, false)), { contextFiles });
    if ((0,_render_js__WEBPACK_IMPORTED_MODULE_9__/* .isText */ .K)(options))
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .deliver */ .cK)((0,_report_text_context_js__WEBPACK_IMPORTED_MODULE_4__/* .renderContextText */ .V)(report, (0,_report_text_js__WEBPACK_IMPORTED_MODULE_5__.painter)((0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .wantsColour */ .Ml)(options))), options);
    else if (options.format === 'markdown')
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .deliver */ .cK)((await __webpack_require__.e(/* import() */ 6003).then(__webpack_require__.bind(__webpack_require__, 6003))).renderContextMarkdown(report), options);
    else
        await (0,_render_js__WEBPACK_IMPORTED_MODULE_9__/* .deliverReport */ .Q)(report, options);
    return Number((0,_core_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .failsGate */ .FW)(report.classification, options['fail-on'] ?? run.config.failOn));
}


/***/ })

};
;