"use strict";
exports.id = 1076;
exports.ids = [1076];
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


/***/ })

};
;