export const id = 536;
export const ids = [536];
export const modules = {

/***/ 1536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readYaml: () => (/* binding */ readYaml)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(5478);
// EXTERNAL MODULE: ./src/core/open.ts + 1 modules
var core_open = __webpack_require__(137);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(6419);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/core/yaml.ts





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
    return depth > limits/* MAX_DEPTH */.lr || Object.values(value).some((inner) => exceedsDepth(inner, depth + 1));
}
/** Reads YAML with positions. Depth is watched while lexing, because composing recurses. */
function parseYaml(source) {
    const text = source.replace(/\r(?!\n)/g, '\n');
    const parser = new dist/* Parser */.iX();
    const tokens = [];
    let aliases = 0;
    for (const lexeme of new dist/* Lexer */.JG().lex(text)) {
        tokens.push(...parser.next(lexeme));
        // Beside the collections, the stack holds the document and a scalar.
        if (parser.stack.length > limits/* MAX_DEPTH */.lr + 2)
            return { problem: (0,core_open/* tooDeep */.DI)(parser.offset) };
        if (lexeme.startsWith('*') && ++aliases > MAX_ALIASES) {
            return { problem: (0,core_open/* syntaxProblem */.R8)(`the YAML has more than ${MAX_ALIASES} aliases`, parser.offset) };
        }
    }
    tokens.push(...parser.end());
    // The parser's own check for repeated keys is quadratic.
    const composer = new dist/* Composer */.Dk({ uniqueKeys: false, merge: true, logLevel: 'error' });
    const documents = [...composer.compose(tokens, true, text.length)];
    const [fault] = documents.flatMap(({ errors }) => errors.slice(0, 1));
    if (fault) {
        const complaint = COMPLAINTS[fault.code] ?? (0,core_text/* brief */.dh)(fault.message, 120);
        return { problem: (0,core_open/* syntaxProblem */.R8)(`not valid YAML: ${complaint}`, fault.pos[0]) };
    }
    const filled = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
    const document = filled[0] ?? documents[0];
    if (!document)
        return { problem: (0,core_open/* syntaxProblem */.R8)('not valid YAML: there is no document', 0) };
    try {
        const value = document.toJS();
        return exceedsDepth(value, 1) ? { problem: (0,core_open/* tooDeep */.DI)(0) } : { document, value, secondDocument: filled[1]?.range[0] };
    }
    catch (error) {
        return { problem: (0,core_open/* syntaxProblem */.R8)(`the YAML cannot be expanded: ${(0,core_text/* brief */.dh)((0,errors/* messageOf */.bD)(error), 120)}`, 0) };
    }
}

// EXTERNAL MODULE: ./src/handoff/fields.ts
var fields = __webpack_require__(3177);
;// CONCATENATED MODULE: ./src/handoff/forms/yaml.ts





function readYaml(text) {
    const parsed = parseYaml(text);
    if ('problem' in parsed)
        return parsed;
    const { document, value: values, secondDocument } = parsed;
    const problems = secondDocument === undefined
        ? []
        : [(0,core_open/* syntaxProblem */.R8)('a second YAML document starts here; a packet is one', secondDocument)];
    if (!(0,dist/* isMap */.jh)(document.contents) || !(0,collections/* isRecord */.u4)(values))
        return { form: 'yaml', entries: undefined, problems };
    const spanOf = ({ range: [start, end] }) => ({
        start,
        end: start + text.slice(start, end).trimEnd().length,
    });
    const entries = document.contents.items.flatMap(({ key, value: node }) => {
        if (!(0,dist/* isScalar */.jn)(key))
            return [];
        const name = key.source;
        const keySpan = spanOf(key);
        // 0012e345 is a token and not a number, and a time is judged as it was written.
        const asWritten = (0,dist/* isScalar */.jn)(node) && node.value !== null && (0,fields/* isSingleValue */.Yi)((0,fields/* fieldOf */._F)(name));
        const span = node ? spanOf(node) : { start: keySpan.end, end: keySpan.end };
        // To YAML, an unfilled {{slot}} is a map in a map.
        const slot = (0,dist/* isMap */.jh)(node) && text.startsWith('{{', span.start) ? text.slice(span.start, span.end) : undefined;
        return [
            {
                key: name,
                keySpan,
                value: asWritten ? node.source : (slot ?? values[name]),
                span,
                itemSpans: (0,dist/* isSeq */.oP)(node) ? node.items.map(spanOf) : undefined,
            },
        ];
    });
    return { form: 'yaml', entries, problems };
}


/***/ })

};
