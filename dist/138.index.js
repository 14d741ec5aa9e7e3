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
/* harmony import */ var _core_shell_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6673);
/* harmony import */ var _checks_freshness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5481);
/* harmony import */ var _consumption_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5857);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5586);
/* harmony import */ var _packet_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7300);
/* harmony import */ var _receipt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6870);
/* harmony import */ var _recognise_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2347);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1155);









const foreignReason = (path) => `a handoff in another tool's format; to convert it: handoff-gate new --from ${(0,_core_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .shellPath */ .G)(path)} next.handoff.json`;
const GUESSED_NOTE = 'this file was taken for a packet because of its fields. If it is not one, add it to "ignore" in .handoff-gate.json.';
const read = ({ path, maxBytes }, content) => (0,_recognise_js__WEBPACK_IMPORTED_MODULE_5__/* .readPacket */ .di)(path, (0,_core_open_js__WEBPACK_IMPORTED_MODULE_0__/* .openText */ .Uq)(content, maxBytes));
/** The packet that the file was before the change, if it was one. */
async function earlierPacket({ snapshot }, file) {
    if (file.status !== 'modified')
        return undefined;
    const [content] = await snapshot.readBefore([file]);
    const reading = await read(file, content);
    return 'packet' in reading && (file.certain || (0,_recognise_js__WEBPACK_IMPORTED_MODULE_5__/* .isPacket */ .lu)(file.path, reading)) ? reading.packet : undefined;
}
/** A resumed packet that was archived, and is now edited where it lies, is not a reuse of its token. */
async function followMove(run, file, consumption) {
    if (typeof consumption !== 'object' || consumption.packet === file.path)
        return consumption;
    const earlier = await earlierPacket(run, file);
    return earlier && (0,_receipt_js__WEBPACK_IMPORTED_MODULE_4__/* .contentHash */ .Ae)(earlier) === consumption.content_sha256
        ? { ...consumption, packet: file.path }
        : consumption;
}
async function recognise(run, file, content) {
    const { path, certain, passedOver } = file;
    const unavailable = file.kind === 'symlink' ? _core_open_js__WEBPACK_IMPORTED_MODULE_0__/* .SYMLINK_REASON */ .RI : (0,_core_open_js__WEBPACK_IMPORTED_MODULE_0__/* .standInReason */ ._q)(content);
    if (unavailable)
        return certain || (0,_names_js__WEBPACK_IMPORTED_MODULE_8__/* .hasPacketName */ .SC)(path) ? { path, reason: passedOver ?? unavailable } : undefined;
    const reading = await read(file, content);
    // A packet does not stop being one by being gutted or broken.
    if (certain || (0,_recognise_js__WEBPACK_IMPORTED_MODULE_5__/* .isPacket */ .lu)(path, reading) || ((0,_names_js__WEBPACK_IMPORTED_MODULE_8__/* .mentionsHandoff */ .k7)(path) && (await earlierPacket(run, file)))) {
        return passedOver ? { path, reason: passedOver } : { file, reading };
    }
    return !passedOver && (0,_recognise_js__WEBPACK_IMPORTED_MODULE_5__/* .isForeignHandoff */ .jQ)(path, reading) ? { path, reason: foreignReason(path) } : undefined;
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
        const { path, status, certain } = packet.file;
        const token = tokenOf(packet) ?? '';
        const outcome = (0,_validate_js__WEBPACK_IMPORTED_MODULE_6__/* .validatePacket */ .f)(packet.reading, {
            path,
            named: status === 'named',
            consumption: await followMove(run, packet.file, consumed.get(token)),
            sharedWith: firstUse.get(token),
            now: run.now,
            maxAgeHours: run.config.handoff.maxAgeHours,
            excuse: await excuseForAge(run, packet),
        });
        const isDoubtful = !certain && !(0,_names_js__WEBPACK_IMPORTED_MODULE_8__/* .hasPacketName */ .SC)(path) && token === '' && status !== 'modified';
        outcomes.push(isDoubtful ? { ...outcome, note: GUESSED_NOTE } : outcome);
        if (!firstUse.has(token))
            firstUse.set(token, path);
    }
    return outcomes;
}


/***/ })

};
;