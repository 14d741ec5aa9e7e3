"use strict";
exports.id = 6003;
exports.ids = [6003];
exports.modules = {

/***/ 6003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderContextMarkdown: () => (/* binding */ renderContextMarkdown),
/* harmony export */   renderScenarioMarkdown: () => (/* binding */ renderScenarioMarkdown)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6412);
/* harmony import */ var _markdown_parts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1150);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5594);




const MAX_ROWS = 500;
/** Twice this, with the table, still fits a job summary. */
const MAX_COMMAND_BYTES = 150_000;
const contextBlocks = ({ context: { files } }) => [
    `### Context files: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(files.length)}`,
    files.length > 0 ? (0,_markdown_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .foldIfLong */ .Dw)(files.length, 'file', (0,_markdown_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .contextTable */ .i0)(files, MAX_ROWS)) : '',
];
function renderContextMarkdown(report) {
    const findings = report.files.flatMap(({ path, findings: found }) => found.map((finding) => (0,_markdown_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .findingItem */ .dY)(path, finding, undefined)));
    return (0,_markdown_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .document */ .Al)([...contextBlocks(report), '### Health', findings.join('\n') || 'No findings.']);
}
/** For a run whose purpose is the command. */
function renderScenarioMarkdown(report) {
    const { scenario, notes } = report;
    const rows = (scenario?.suggestions ?? []).map(({ id, subject, reason }) => [(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.code)(id), (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.code)(subject), reason]);
    const fits = scenario && Buffer.byteLength(scenario.command) <= MAX_COMMAND_BYTES;
    return (0,_markdown_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .document */ .Al)([
        '## handoff-gate: Tessl scenarios',
        ...(rows.length > 0 ? ['### Chosen commits', (0,_markdown_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Commit', 'Subject', 'Why'], rows)] : []),
        ...contextBlocks(report),
        ...(scenario
            ? [
                '### Command',
                fits ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.fence)(scenario.command, 'sh') : 'It is too long to show here; see the `tessl-command` output.',
            ]
            : []),
        ...(0,_markdown_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .noteList */ .RG)(notes),
        ...(fits ? ['### Next steps', (0,_markdown_parts_js__WEBPACK_IMPORTED_MODULE_1__/* .numberedSteps */ .u_)((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .nextSteps */ .Zn)(scenario))] : []),
    ]);
}


/***/ }),

/***/ 1150:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ document),
/* harmony export */   Dw: () => (/* binding */ foldIfLong),
/* harmony export */   Nm: () => (/* binding */ fileTable),
/* harmony export */   RG: () => (/* binding */ noteList),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   bY: () => (/* binding */ checkDetails),
/* harmony export */   dY: () => (/* binding */ findingItem),
/* harmony export */   f0: () => (/* binding */ skippedList),
/* harmony export */   i0: () => (/* binding */ contextTable),
/* harmony export */   n_: () => (/* binding */ VERDICT_ICONS),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   u_: () => (/* binding */ numberedSteps),
/* harmony export */   wx: () => (/* binding */ UNFOLDED)
/* harmony export */ });
/* unused harmony export remainder */
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6412);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5594);



const VERDICT_ICONS = { CLEAN: '✅', OPERATIONAL: '❌', CRITICAL: '🛑' };
const SEVERITY_ICONS = { critical: '🛑', error: '❌', warning: '⚠️', notice: 'ℹ️' };
/** `summary` is HTML, so it never holds text from the repository. */
const folded = (summary, body) => `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
/** A longer list is folded. */
const UNFOLDED = 10;
const foldIfLong = (count, noun, body) => count > UNFOLDED ? folded((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, noun), body) : body;
const document = (blocks) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.withoutCommands)(`${blocks.filter(Boolean).join('\n\n')}\n`);
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(_escape_js__WEBPACK_IMPORTED_MODULE_2__.cell).join(' | ')} |`).join('\n');
function place(path, line, link) {
    const label = (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.code)(line === undefined ? path : `${path}:${line}`);
    return link ? `[${label}](${link(path, line)})` : label;
}
const mark = ({ name, status }) => {
    const text = `${_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j7[status]}\u00a0${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .checkTitle */ .Tq)(name).replace(' ', '\u00a0')}`;
    return status === 'fail' ? `**${text}**` : text;
};
const fileTable = (files, link) => table(['File', 'Result', 'Checks'], files.map(({ path, label, classification, checks }) => [
    `${place(path, undefined, link)}<br><sub>${label}</sub>`,
    `${VERDICT_ICONS[classification]}\u00a0${classification}`,
    checks
        .filter(({ status }) => status !== 'skip')
        .map(mark)
        .join(' \u00a0'),
]));
function checkDetails({ path, checks, answers, note }) {
    const lines = checks.flatMap(({ name, status, detail }) => [
        `- ${_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j7[status].replace('-', '–')} **${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .checkTitle */ .Tq)(name)}:** ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.prose)(detail)}`,
        ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .questionsUnder */ .mW)(name, answers).map(([question, answer]) => `  - ${question}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.code)(answer)}`),
    ]);
    return `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.code)(path)}${note ? `: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.prose)(note)}` : ''}\n\n${lines.join('\n')}`;
}
function findingItem(path, { severity, line, message, rule, recovery }, link) {
    const hint = severity === 'warning' || severity === 'notice' ? `. ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.prose)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .splitStep */ .jx)(recovery)[0])}` : '';
    return `- ${SEVERITY_ICONS[severity]} ${place(path, line, link)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.prose)(message)}${hint} <sub>${severity} · ${rule}</sub>`;
}
function numberedSteps(steps) {
    const item = (step, index) => {
        const [advice, command] = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .splitStep */ .jx)(step);
        const label = `${index + 1}. `;
        return (label + (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.prose)(advice) + (command ? `\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.fence)(command, 'sh').replace(/^/gm, ' '.repeat(label.length))}` : ''));
    };
    return steps.map(item).join('\n');
}
const remainder = (hidden) => (hidden > 0 ? [`…and ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(hidden)} more.`] : []);
function contextTable(files, limit) {
    const rows = files.slice(0, limit).map(({ path, tool, reason }) => [(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.code)(path), tool, reason]);
    return [table(['File', 'Tool', 'Why it counts'], rows), ...remainder(files.length - limit)].join('\n\n');
}
const skippedList = ({ skipped }, limit) => [
    skipped
        .slice(0, limit)
        .map(({ path, reason }) => `- ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.code)(path)}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.prose)(reason)}`)
        .join('\n'),
    ...remainder(skipped.length - limit),
].join('\n\n');
const noteList = (notes) => notes.map((note) => `<sub>Note: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.prose)(note)}</sub>`);


/***/ })

};
;