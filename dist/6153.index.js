"use strict";
exports.id = 6153;
exports.ids = [6153];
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


/***/ })

};
;