"use strict";
exports.id = 7911;
exports.ids = [7911];
exports.modules = {

/***/ 7911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandHelp: () => (/* binding */ commandHelp),
/* harmony export */   generalHelp: () => (/* binding */ generalHelp)
/* harmony export */ });
/* harmony import */ var _args_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7593);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9364);


function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
function optionRow(name) {
    const { value, repeats, help } = _args_js__WEBPACK_IMPORTED_MODULE_0__/* .OPTIONS */ .lw[name];
    if (typeof value === 'object')
        return [`--${name} VALUE`, `${help}: ${value.join(', ')}`.replace(/( \(default.*\))(: .*)/, '$2$1')];
    return [`--${name}${value ? ` ${value}` : ''}`, repeats ? `${help} (may be repeated)` : help];
}
const examples = (lines) => `Examples:\n${lines.map((line) => `  handoff-gate ${line}`).join('\n')}`;
function commandHelp(name) {
    const command = _commands_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMANDS */ .L[name];
    const parts = [
        `Usage: handoff-gate ${name} [OPTIONS] ${command.operands}`.trim(),
        `${command.summary}.\n${command.details}`,
        `Options:\n${columns(command.options.map(optionRow))}`,
        examples(command.examples),
    ];
    return `${parts.join('\n\n')}\n`;
}
function generalHelp() {
    const parts = [
        'Usage: handoff-gate [COMMAND] [OPTIONS]',
        'Checks the handoff packets, Tasker exports and context files that AI agents leave in a repository.',
        `Commands:\n${columns(Object.entries(_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMANDS */ .L).map(([name, { operands, summary }]) => [`${name} ${operands}`, summary]))}`,
        'Exit codes: 0 the gate passes, 1 it fails, 2 it could not check.',
        examples(['init', 'check --all', 'check --help']),
    ];
    return `${parts.join('\n\n')}\n`;
}


/***/ })

};
;