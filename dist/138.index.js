"use strict";
exports.id = 138;
exports.ids = [138];
exports.modules = {

/***/ 138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inspectPackets: () => (/* binding */ inspectPackets)
/* harmony export */ });
/* harmony import */ var _core_open_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9687);
/* harmony import */ var _checks_freshness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5481);
/* harmony import */ var _consumption_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5857);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5586);
/* harmony import */ var _packet_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7300);
/* harmony import */ var _recognise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2347);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1155);







const FOREIGN_REASON = "a handoff in another tool's format; handoff-gate new --from FILE converts it";
const read = ({ path, maxBytes }, content) => (0,_recognise_js__WEBPACK_IMPORTED_MODULE_4__/* .readPacket */ .di)(path, (0,_core_open_js__WEBPACK_IMPORTED_MODULE_0__/* .openText */ .Uq)(content, maxBytes));
/** A packet does not stop being one by being gutted or broken. */
async function wasPacket({ snapshot }, file) {
    if (file.status !== 'modified' || !(0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .mentionsHandoff */ .k7)(file.path))
        return false;
    const [content] = await snapshot.readBefore([file]);
    const reading = await read(file, content);
    return 'packet' in reading && (0,_recognise_js__WEBPACK_IMPORTED_MODULE_4__/* .isPacket */ .lu)(file.path, reading);
}
async function recognise(run, file, content) {
    const { path, certain, passedOver } = file;
    const unavailable = file.kind === 'symlink' ? _core_open_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMLINK_REASON */ .RI : (0,_core_open_js__WEBPACK_IMPORTED_MODULE_0__/* .standInReason */ ._q)(content);
    if (unavailable)
        return certain || (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .hasPacketName */ .SC)(path) ? { path, reason: passedOver ?? unavailable } : undefined;
    const reading = await read(file, content);
    if (certain || (0,_recognise_js__WEBPACK_IMPORTED_MODULE_4__/* .isPacket */ .lu)(path, reading) || (await wasPacket(run, file))) {
        return passedOver ? { path, reason: passedOver } : { file, reading };
    }
    return !passedOver && (0,_recognise_js__WEBPACK_IMPORTED_MODULE_4__/* .isForeignHandoff */ .jQ)(path, reading) ? { path, reason: FOREIGN_REASON } : undefined;
}
/** Staleness is only a warning where nobody is offering the packet as new. */
async function excuseForAge(run, { file, reading }) {
    if (file.status === 'named' || 'problem' in reading)
        return undefined;
    if (file.status === 'moved')
        return 'for a packet that was only moved';
    const { clock, maxAgeHours } = run.config.handoff;
    if (run.alreadyReviewed ?? clock === 'now')
        return run.alreadyReviewed;
    const staleAt = ((0,_checks_freshness_js__WEBPACK_IMPORTED_MODULE_1__/* .updatedAt */ .FG)(reading.packet) ?? Infinity) + maxAgeHours * _checks_freshness_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR_MS */ .iQ;
    const committed = run.now.getTime() > staleAt ? await run.history?.committedAt(file.path) : undefined;
    return committed && committed.getTime() <= staleAt ? 'because it was fresh when it was committed' : undefined;
}
const tokenOf = ({ reading }) => 'packet' in reading ? (0,_packet_js__WEBPACK_IMPORTED_MODULE_3__/* .singleItem */ .SF)(reading.packet, 'resume_token')?.text : undefined;
async function inspectPackets(run, files) {
    const outcomes = [];
    const packets = [];
    for (const [file, content] of files) {
        const result = await recognise(run, file, content);
        if (result && 'reason' in result)
            outcomes.push(result);
        else if (result)
            packets.push(result);
    }
    const consumed = await (0,_consumption_js__WEBPACK_IMPORTED_MODULE_2__/* .findConsumed */ .E)(run, packets.flatMap((packet) => tokenOf(packet) ?? []));
    const firstUse = new Map();
    for (const packet of packets) {
        const { path, status } = packet.file;
        const token = tokenOf(packet) ?? '';
        outcomes.push((0,_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .validatePacket */ .f)(packet.reading, {
            path,
            named: status === 'named',
            consumption: consumed.get(token),
            sharedWith: firstUse.get(token),
            now: run.now,
            maxAgeHours: run.config.handoff.maxAgeHours,
            excuse: await excuseForAge(run, packet),
        }));
        if (!firstUse.has(token))
            firstUse.set(token, path);
    }
    return outcomes;
}


/***/ })

};
;