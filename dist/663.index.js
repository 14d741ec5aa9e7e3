"use strict";
exports.id = 663;
exports.ids = [663,1076];
exports.modules = {

/***/ 1076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6419);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9687);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);





/** The parser searches the whole document for each alias. */
const MAX_ALIASES = 1000;
const COMPLAINTS = {
    BLOCK_AS_IMPLICIT_KEY: 'a value that contains a colon and a space needs quotes',
    TAB_AS_INDENT: 'indent with spaces, not tabs',
};
/** Aliases can also make a value deep, or make it contain itself. */
function exceedsDepth(value, depth) {
    if (typeof value !== 'object' || value === null)
        return false;
    return depth > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr || Object.values(value).some((inner) => exceedsDepth(inner, depth + 1));
}
/** Reads YAML with positions. Depth is watched while lexing, because composing recurses. */
function parseYaml(source) {
    const text = source.replace(/\r(?!\n)/g, '\n');
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__.Parser();
    const tokens = [];
    let aliases = 0;
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__.Lexer().lex(text)) {
        tokens.push(...parser.next(lexeme));
        // Beside the collections, the stack holds the document and a scalar.
        if (parser.stack.length > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr + 2)
            return { problem: (0,_open_js__WEBPACK_IMPORTED_MODULE_3__/* .tooDeep */ .DI)(parser.offset) };
        if (lexeme.startsWith('*') && ++aliases > MAX_ALIASES) {
            return { problem: (0,_open_js__WEBPACK_IMPORTED_MODULE_3__/* .syntaxProblem */ .R8)(`the YAML has more than ${MAX_ALIASES} aliases`, parser.offset) };
        }
    }
    tokens.push(...parser.end());
    // The parser's own check for repeated keys is quadratic.
    const composer = new yaml__WEBPACK_IMPORTED_MODULE_0__.Composer({ uniqueKeys: false, merge: true, logLevel: 'error' });
    const documents = [...composer.compose(tokens, true, text.length)];
    const [fault] = documents.flatMap(({ errors }) => errors.slice(0, 1));
    if (fault) {
        const complaint = COMPLAINTS[fault.code] ?? (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .brief */ .dh)(fault.message, 120);
        return { problem: (0,_open_js__WEBPACK_IMPORTED_MODULE_3__/* .syntaxProblem */ .R8)(`not valid YAML: ${complaint}`, fault.pos[0]) };
    }
    const filled = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
    const document = filled[0] ?? documents[0];
    if (!document)
        return { problem: (0,_open_js__WEBPACK_IMPORTED_MODULE_3__/* .syntaxProblem */ .R8)('not valid YAML: there is no document', 0) };
    try {
        const value = document.toJS();
        return exceedsDepth(value, 1) ? { problem: (0,_open_js__WEBPACK_IMPORTED_MODULE_3__/* .tooDeep */ .DI)(0) } : { document, value, secondDocument: filled[1]?.range[0] };
    }
    catch (error) {
        return { problem: (0,_open_js__WEBPACK_IMPORTED_MODULE_3__/* .syntaxProblem */ .R8)(`the YAML cannot be expanded: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .brief */ .dh)((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), 120)}`, 0) };
    }
}


/***/ }),

/***/ 663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readYaml: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5478);
/* harmony import */ var _core_open_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9687);
/* harmony import */ var _core_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1076);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3177);





function readYaml(text) {
    const parsed = (0,_core_yaml_js__WEBPACK_IMPORTED_MODULE_2__.parseYaml)(text);
    if ('problem' in parsed)
        return parsed;
    const { document, value: values, secondDocument } = parsed;
    const problems = secondDocument === undefined
        ? []
        : [(0,_core_open_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxProblem */ .R8)('a second YAML document starts here; a packet is one', secondDocument)];
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(document.contents) || !(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(values))
        return { form: 'yaml', entries: undefined, problems };
    const spanOf = ({ range: [start, end] }) => ({
        start,
        end: start + text.slice(start, end).trimEnd().length,
    });
    const entries = document.contents.items.flatMap(({ key, value: node }) => {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(key))
            return [];
        const name = key.source;
        const keySpan = spanOf(key);
        // 0012e345 is a token and not a number, and a time is judged as it was written.
        const asWritten = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isScalar)(node) && node.value !== null && (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .isSingleValue */ .Yi)((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(name));
        const span = node ? spanOf(node) : { start: keySpan.end, end: keySpan.end };
        // To YAML, an unfilled {{slot}} is a map in a map.
        const slot = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isMap)(node) && text.startsWith('{{', span.start) ? text.slice(span.start, span.end) : undefined;
        return [
            {
                key: name,
                keySpan,
                value: asWritten ? node.source : (slot ?? values[name]),
                span,
                itemSpans: (0,yaml__WEBPACK_IMPORTED_MODULE_0__.isSeq)(node) ? node.items.map(spanOf) : undefined,
            },
        ];
    });
    return { form: 'yaml', entries, problems };
}


/***/ })

};
;