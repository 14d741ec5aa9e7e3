"use strict";
exports.id = 4250;
exports.ids = [4250,2301,6153];
exports.modules = {

/***/ 6153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseJson: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6419);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9687);



const COMPLAINTS = {
    InvalidSymbol: 'unexpected text; keys and strings need straight double quotes',
    PropertyNameExpected: 'expected a key in double quotes',
    ValueExpected: 'expected a value',
    ColonExpected: 'expected a colon',
    CommaExpected: 'a comma is missing before this',
    CloseBraceExpected: 'a closing } is missing',
    CloseBracketExpected: 'a closing ] is missing',
    EndOfFileExpected: 'there is more text after the end of the document',
    UnexpectedEndOfString: 'a string is not closed on its line',
    UnexpectedEndOfComment: 'a comment is not closed',
    InvalidEscapeCharacter: 'a backslash in a string must be doubled',
    InvalidCharacter: 'a tab or other control character in a string must be escaped',
};
/** Reads JSON with positions. Depth is measured first, because the parser recurses. */
function parseJson(text) {
    const scanner = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.createScanner)(text, false);
    const open = [];
    let end = text.length;
    let comma;
    let extension;
    while (scanner.getPosition() < text.length) {
        scanner.scan();
        const start = scanner.getTokenOffset();
        const first = text.charAt(start);
        if (first === '/')
            extension ??= { start, end: start + 2, what: 'a comment' };
        if (' \t\r\n/'.includes(first))
            continue;
        if ((first === '{' || first === '[') && open.push(first) > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr)
            return { problem: (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .tooDeep */ .DI)(start) };
        if (first === '}' || first === ']') {
            if (open.pop() !== (first === '}' ? '{' : '[')) {
                end = start + 1; // What follows an unpaired bracket has no known depth, and the first error is all that is needed.
                break;
            }
            if (comma !== undefined)
                extension ??= { start: comma, end: comma + 1, what: 'a trailing comma' };
        }
        comma = first === ',' ? start : undefined;
    }
    const errors = [];
    const root = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text.slice(0, end), errors, { allowTrailingComma: true });
    const [fault] = errors;
    if (root && !fault)
        return { root, value: (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.getNodeValue)(root), extension };
    const complaint = COMPLAINTS[fault ? (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(fault.error) : 'ValueExpected'];
    return {
        problem: (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .syntaxProblem */ .R8)(`not valid JSON: ${complaint ?? 'a malformed number or escape'}`, fault?.offset ?? 0),
    };
}


/***/ }),

/***/ 4250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readJson: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6153);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2301);



const spanOf = ({ offset, length }) => ({ start: offset, end: offset + length });
function entryOf({ children: [key, value] = [] }) {
    if (!key || !value)
        return [];
    const itemSpans = value.type === 'array' ? value.children?.map(spanOf) : undefined;
    return [{ key: String(key.value), keySpan: spanOf(key), value: (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.getNodeValue)(value), span: spanOf(value), itemSpans }];
}
function readJson(text) {
    const parsed = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_1__.parseJson)(text);
    if ('problem' in parsed)
        return parsed;
    const { root, extension } = parsed;
    return {
        form: 'json',
        entries: root.type === 'object' ? (root.children ?? []).flatMap(entryOf) : undefined,
        problems: extension
            ? [{ rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__.HANDOFF_RULES.looseJson, message: `${extension.what} is not standard JSON`, at: extension }]
            : [],
    };
}


/***/ }),

/***/ 2301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HANDOFF_RULES: () => (/* binding */ HANDOFF_RULES)
/* harmony export */ });
/* harmony import */ var _core_examples_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6672);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1961);


/** The receipt for the example packet's token, left by an earlier version of that packet. */
const RECEIPT_PATH = '.handoff/consumed/85bbe7f999a8fa3d9ce8e34da2310883d0b7fda4fb9031db46186dbcce2319ab.json';
const receipt = (packet) => ({
    [RECEIPT_PATH]: JSON.stringify({
        version: 1,
        packet,
        content_sha256: 'earlier',
        consumed_at: '2026-03-09T09:00:00Z',
        consumed_by: 'night-agent',
    }),
});
const afterResume = (packet, changes, shown) => ({
    ...(0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)(changes, shown),
    before: receipt(packet),
});
const twoPackets = (token, shown) => ({
    shown,
    files: { 'a.handoff.json': (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetText */ .yT)(), 'b.handoff.json': (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetText */ .yT)({ resume_token: token }) },
});
const goodTime = () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ updated_at: '2026-03-10T10:00:00Z' });
const goodToken = () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ resume_token: 'order-search-01' });
const goodAction = () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ next_action: 'Copy the index to staging' });
const noRisks = () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ risks: ['none'] });
const CONFIRM = { recovery: 'Confirm that {file} still holds.', command: 'stamp' };
const NEW_TOKEN = { recovery: 'Give {file} a token of its own.', command: 'stamp --new-token' };
const HANDOFF_RULES = {
    missingField: {
        id: 'handoff/missing-field',
        severity: 'error',
        reason: 'A packet has eight fields: objective, completed, unresolved, assumptions, next_action, risks, updated_at and resume_token.',
        recovery: 'Add the field to {file}, or rename the key that stands for it.',
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ unresolved: undefined, blockers: ['No staging index'] }, '"blockers": ["No staging index"]'),
        good: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ unresolved: ['No staging index'] }),
    },
    emptyField: {
        id: 'handoff/empty-field',
        severity: 'error',
        reason: 'White space, null and a list of blanks tell the reader nothing.',
        recovery: 'Fill in the field in {file}.',
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ next_action: ' ' }),
        good: goodAction,
    },
    emptyList: {
        id: 'handoff/empty-list',
        severity: 'error',
        reason: 'An empty list does not say whether there is nothing, or nobody looked.',
        recovery: 'Fill in the list in {file}, or write ["none"] if that is the truth.',
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ risks: [] }),
        good: noRisks,
    },
    wrongType: {
        id: 'handoff/wrong-type',
        severity: 'error',
        reason: 'The six text fields hold text, a list or an object. The time and the token are single values.',
        recovery: 'Write the field in {file} as text.',
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ completed: true }),
        good: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ completed: 'Built the order index' }),
    },
    duplicateField: {
        id: 'handoff/duplicate-field',
        severity: 'error',
        reason: 'When a field is given twice, one reader takes the first and another the last.',
        recovery: 'Merge the two fields in {file} into one.',
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ next_action: 'Copy the index to staging', nextAction: 'Drop the index' }),
        good: goodAction,
    },
    looseJson: {
        id: 'handoff/loose-json',
        severity: 'warning',
        reason: 'The gate reads comments and trailing commas, but a strict JSON reader refuses the whole file.',
        recovery: 'Remove comments and trailing commas from {file}.',
        bad: () => (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .fileExample */ .V)('handoff.json', `// Paused\n${(0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetText */ .yT)()}`, '// Paused'),
        good: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ note: 'Paused' }),
    },
    stale: {
        id: 'handoff/stale',
        severity: 'error',
        reason: 'A packet that is more than 48 hours old (handoff.maxAgeHours) may describe work that has moved on.',
        ...CONFIRM,
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ updated_at: '2026-03-07T11:00:00Z' }),
        good: goodTime,
    },
    future: {
        id: 'handoff/future-time',
        severity: 'error',
        reason: 'A time more than 15 minutes ahead was invented, and would keep the packet fresh for too long.',
        ...CONFIRM,
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ updated_at: '2026-03-11T09:00:00Z' }),
        good: goodTime,
    },
    invalidTime: {
        id: 'handoff/invalid-time',
        severity: 'error',
        reason: 'An impossible or ambiguous time gives the packet no age.',
        ...CONFIRM,
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ updated_at: '03/10/2026' }),
        good: goodTime,
    },
    noZone: {
        id: 'handoff/no-time-zone',
        severity: 'warning',
        reason: 'A time with no zone, or a bare date, is read as UTC and may be off by up to 14 hours.',
        recovery: 'Add Z or an offset such as +09:00 to updated_at in {file}.',
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ updated_at: '2026-03-10 10:00' }),
        good: goodTime,
    },
    invalidToken: {
        id: 'handoff/invalid-token',
        severity: 'error',
        reason: 'The token is a continuity marker that names one handoff. It matches ^[A-Za-z0-9_-]{8,128}$.',
        ...NEW_TOKEN,
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ resume_token: 'search #1' }),
        good: goodToken,
    },
    tokenIsCredential: {
        id: 'handoff/token-is-credential',
        severity: 'error',
        reason: 'The token is committed and read by anyone, so it must never give access to anything.',
        ...NEW_TOKEN,
        recovery: 'If the token in {file} is a live credential, revoke it.',
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ resume_token: 'Bearer of-the-session' }),
        good: goodToken,
    },
    duplicateToken: {
        id: 'handoff/duplicate-token',
        severity: 'error',
        reason: 'If two packets share a token, resuming one of them spends both.',
        ...NEW_TOKEN,
        bad: () => twoPackets('order-search-01', 'two packets with the token order-search-01'),
        good: () => twoPackets('order-search-02', 'order-search-01 and order-search-02'),
    },
    tokenConsumed: {
        id: 'handoff/token-consumed',
        severity: 'critical',
        reason: 'Someone has already resumed this handoff. Resuming it again would do the same work twice.',
        ...NEW_TOKEN,
        recovery: "Do not resume {file}. If the task's owner wants it handed off again, bring it up to date.",
        bad: () => afterResume('old.handoff.json', {}, "a new packet with a resumed packet's token"),
        good: () => afterResume('old.handoff.json', { resume_token: 'order-search-02' }, 'a new packet with a new token'),
    },
    tokenNotRotated: {
        id: 'handoff/token-not-rotated',
        severity: 'error',
        reason: 'A packet that is edited after it was resumed is a new handoff, and its old token is spent.',
        ...CONFIRM,
        bad: () => afterResume('handoff.json', {}, 'resumed, edited, and committed'),
        good: () => afterResume('handoff.json', { resume_token: 'order-search-02' }, 'resumed, edited, stamped, and committed'),
    },
    receiptNotStaged: {
        id: 'handoff/receipt-not-staged',
        severity: 'warning',
        reason: 'Until its receipt is committed, other clones take a consumed token for a new one.',
        recovery: 'Keep {file} with this commit.',
        bad: () => ({ shown: 'a commit after resume, without the receipt', files: {}, unstaged: receipt('handoff.json') }),
        good: () => ({ shown: 'the same commit with the receipt', files: receipt('handoff.json') }),
    },
    receiptDeleted: {
        id: 'handoff/receipt-deleted',
        severity: 'warning',
        reason: 'Deleting a receipt lets its token be consumed a second time in other clones.',
        recovery: 'Restore {file} unless its packet is gone for good.',
        bad: () => ({
            shown: 'git rm -r .handoff/consumed',
            files: {},
            before: receipt('handoff.json'),
            deleted: [RECEIPT_PATH],
        }),
        good: () => ({
            shown: 'git rm handoff.json',
            files: {},
            before: (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({}).files,
            deleted: ['handoff.json'],
        }),
    },
    placeholder: {
        id: 'handoff/placeholder',
        severity: 'error',
        reason: 'A value such as TBD, TODO or <fill in> was never filled in.',
        recovery: 'Replace the placeholder in {file} with the real answer.',
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ risks: ['TBD'] }),
        good: noRisks,
    },
    vague: {
        id: 'handoff/vague',
        severity: 'error',
        reason: 'The reader has the packet and nothing else. An answer made only of filler leaves them nowhere to start.',
        recovery: 'Rewrite the field in {file} so that it names the file, command, feature or person concerned.',
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ next_action: 'Continue from where we left off' }),
        good: goodAction,
    },
    contradiction: {
        id: 'handoff/contradiction',
        severity: 'error',
        reason: 'If the next action starts what is listed as completed, one of the two is out of date.',
        recovery: 'Correct next_action or completed in {file}, whichever is out of date.',
        bad: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ completed: ['Built the order index'], next_action: 'Start building the order index' }),
        good: () => (0,_core_examples_js__WEBPACK_IMPORTED_MODULE_0__/* .packetExample */ .Js)({ completed: ['Designed the order index'], next_action: 'Start building the order index' }),
    },
};


/***/ })

};
;