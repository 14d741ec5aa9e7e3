"use strict";
exports.id = 5655;
exports.ids = [5655,4031];
exports.modules = {

/***/ 6412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cell: () => (/* binding */ cell),
/* harmony export */   code: () => (/* binding */ code),
/* harmony export */   fence: () => (/* binding */ fence),
/* harmony export */   inert: () => (/* binding */ inert),
/* harmony export */   inertJson: () => (/* binding */ inertJson),
/* harmony export */   oneLine: () => (/* binding */ oneLine),
/* harmony export */   prose: () => (/* binding */ prose),
/* harmony export */   visible: () => (/* binding */ visible),
/* harmony export */   withoutCommands: () => (/* binding */ withoutCommands)
/* harmony export */ });
// Text from the repository stays text: in a terminal, in a runner's log and in Markdown.
const INVISIBLE = /[^\P{Cc}\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;
/** Breaks up both forms of workflow command. The runner reads `::` after any indentation, and `##[` anywhere. */
const withoutCommands = (text) => text.replace(/^([^\S\n]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [');
/** Keeps line breaks. Each other control character becomes one visible character, so that carets still line up. */
const visible = (text) => text.replace(INVISIBLE, (character) => (character === '\t' ? ' ' : '\ufffd'.repeat(character.length)));
const oneLine = (text) => visible(text).replaceAll('\n', '\ufffd');
/** For whole lines of output. */
const inert = (text) => withoutCommands(visible(text));
/** The same values, written so that the JSON can be printed to a terminal or a log. */
function inertJson(value) {
    const escaped = (text) => text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    return `${JSON.stringify(value, null, 2).replace(INVISIBLE, escaped).replaceAll('##[', '##\\u005b')}\n`;
}
function backticksFor(text, least) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
    return '`'.repeat(Math.max(least, longest + 1));
}
/** Only a code span stops a mention; a backslash or an entity does not. */
function code(text) {
    const flat = oneLine(text) || ' ';
    const ticks = backticksFor(flat, 1);
    const pad = /^[` ]|[` ]$/.test(flat) ? ' ' : '';
    return ticks + pad + flat + pad + ticks;
}
function fence(text, language) {
    const ticks = backticksFor(text, 3);
    return `${ticks}${language}\n${visible(text)}\n${ticks}`;
}
const PIECE = /"(?:[^"\\]|\\.){0,400}"|<[^<>]{1,80}>(?:[^\s<>]{0,40}<[^<>]{1,80}>)*|\S+/g;
const PLAIN = /^\(?(?:[A-Za-z0-9'’]+(?:-[A-Za-z]+)*|\d[\d,.]*)?[.,:;?)]*$/;
/** A sentence that may hold text from the repository. Every piece that is not a plain word goes in a code span. */
function prose(text) {
    return oneLine(text)
        .replace(PIECE, (piece) => {
        if (PLAIN.test(piece))
            return piece;
        const [, lead = '', inner = piece, trail = ''] = /^(\(?)(.+?)([.,:;]?\)?[.,:;]?)$/.exec(piece.length < 300 ? piece : '') ?? [];
        // Two spans that touched would read as one longer run of backticks.
        return `\0${lead}${code(inner)}${trail}\0`;
    })
        .replaceAll('\0\0', ' ')
        .replaceAll('\0', '');
}
/** A pipe ends a table cell even inside a code span. */
const cell = (markdown) => markdown.replaceAll('|', '\\|');


/***/ }),

/***/ 5655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ noteLines),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   painter: () => (/* binding */ painter),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   renderText: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var _core_assess_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5468);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6412);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5594);




const ANSI = {
    ...{ bold: 1, dim: 2 },
    ...{ CLEAN: 32, OPERATIONAL: 33, CRITICAL: 31 },
    ...{ pass: 32, warn: 33, fail: 31, skip: 2 },
    ...{ critical: 31, error: 31, warning: 33, notice: 36 },
};
const painter = (colour) => (style, text) => colour ? `\x1b[${ANSI[style]}m${text}\x1b[0m` : text;
/** Joins paragraphs, each a list of lines whose repository text has been through `oneLine`. */
const paragraphs = (blocks) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.withoutCommands)(`${blocks
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`);
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60]/g;
const columns = (text) => text.length + (text.match(WIDE)?.length ?? 0);
function excerptLines(line, { text, start, length }, carets, paint) {
    const gutter = (label) => paint('dim', `    ${label.padStart(String(line).length)} │`);
    const underline = '^'.repeat(Math.max(1, columns(text.slice(start, start + length))));
    return [
        `${gutter(String(line))} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(text)}`,
        `${gutter('')} ${' '.repeat(columns(text.slice(0, start)))}${carets(underline)}`,
    ];
}
function findingLines(path, finding, paint) {
    const { line, column, severity, message, rule, excerpt, recovery } = finding;
    const [advice, command] = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .splitStep */ .jx)(recovery);
    // Only what blocks is listed under the recovery steps.
    const hint = severity === 'warning' || severity === 'notice'
        ? [`    ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(advice)}${command ? ` ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.visible)(command)}` : ''}`]
        : [];
    return [
        `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(path)}:${line}:${column}  ${paint(severity, severity)}  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(message)}  ${paint('dim', rule)}`,
        ...(excerpt ? excerptLines(line, excerpt, (text) => paint(severity, text), paint) : []),
        ...hint,
    ];
}
function fileBlocks(file, paint) {
    const { path, label, classification, checks, answers, findings, note } = file;
    const checkLines = ({ name, status, detail }) => [
        `  ${paint(status, _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .MARKS */ .j7[status])} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTitle */ .Tq)(name).padEnd(12)}  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(detail)}`,
        ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .questionsUnder */ .mW)(name, answers).map(([question, answer]) => `      ${question.padEnd(22)}  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(answer)}`),
    ];
    const hidden = findings.length - _core_assess_js__WEBPACK_IMPORTED_MODULE_0__/* .DETAILED_FINDINGS */ .g;
    return [
        [
            `${paint('bold', (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(path))}  ${label}  ${paint(classification, classification)}`,
            ...(checks.length > 1 ? checks.flatMap(checkLines) : []),
        ],
        ...findings.slice(0, _core_assess_js__WEBPACK_IMPORTED_MODULE_0__/* .DETAILED_FINDINGS */ .g).map((finding) => findingLines(path, finding, paint)),
        hidden > 0 ? [`  and ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(hidden, 'more finding')}; --format json lists them all`] : [],
        note ? [`  Note: ${note}`] : [],
    ];
}
function numbered(steps) {
    return steps.flatMap((step, index) => {
        const [advice, command] = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .splitStep */ .jx)(step);
        const label = `  ${index + 1}. `;
        return [label + (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(advice), ...(command ? [' '.repeat(label.length) + (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(command)] : [])];
    });
}
const noteLines = (notes) => notes.map((note) => `Note: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(note)}`);
function renderText(report, paint) {
    const { classification, files, skipped, recovery, escalation, context, scenario, notes } = report;
    const shown = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .filesWorthShowing */ .hr)(report);
    const title = (text) => paint('bold', text);
    return paragraphs([
        files.length > 0 ? [title('Check summary')] : [],
        ...shown.flatMap((file) => fileBlocks(file, paint)),
        shown.length < files.length ? [(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanRemainder */ .B_)(files.length - shown.length)] : [],
        skipped.length > 0 ? [title('Skipped'), ...skipped.map(({ path, reason }) => `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(path)}: ${reason}`)] : [],
        [`${title('Classification:')} ${paint(classification, classification)} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counts */ .tQ)(report)})`],
        [title('Recovery steps'), ...(recovery.length > 0 ? numbered(recovery) : ['  None required.'])],
        [`${title('Escalation:')} ${escalation}`],
        [`${title('Context files:')} ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(context.files.length)}`],
        scenario ? [title('Tessl command'), `  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__.oneLine)(scenario.command)}`] : [],
        noteLines(notes),
    ]);
}


/***/ }),

/***/ 5594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ cleanRemainder),
/* harmony export */   Tq: () => (/* binding */ checkTitle),
/* harmony export */   Zn: () => (/* binding */ nextSteps),
/* harmony export */   ab: () => (/* binding */ questions),
/* harmony export */   hr: () => (/* binding */ filesWorthShowing),
/* harmony export */   j7: () => (/* binding */ MARKS),
/* harmony export */   jx: () => (/* binding */ splitStep),
/* harmony export */   mW: () => (/* binding */ questionsUnder),
/* harmony export */   tQ: () => (/* binding */ counts)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);

/** With more files than this, those with no finding are only counted. */
const MAX_CLEAN_SHOWN = 10;
const ANSWER_LENGTH = 200;
const MARKS = { pass: '✓', warn: '!', fail: '✗', skip: '-' };
const CHECK_TITLES = { token: 'Resume token', xml: 'XML' };
const checkTitle = (name) => CHECK_TITLES[name] ?? name.charAt(0).toUpperCase() + name.slice(1);
const questions = ({ objective, blocker, nextAction }) => [
    ['Current objective', objective],
    ['Unresolved blocker', blocker],
    ['Next immediate action', nextAction],
];
/** The questions that go under a check, with each answer on one short line. */
const questionsUnder = (check, answers) => check === 'replay' && answers
    ? questions(answers).map(([question, answer]) => [question, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .brief */ .dh)(answer, ANSWER_LENGTH)])
    : [];
function counts({ files, skipped }) {
    if (files.length + skipped.length === 0)
        return 'nothing to check';
    return `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(files.length)} checked${skipped.length > 0 ? `, ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(skipped.length)} skipped` : ''}`;
}
function filesWorthShowing({ files }) {
    return files.filter(({ findings }) => files.length <= MAX_CLEAN_SHOWN || findings.length > 0);
}
const cleanRemainder = (count) => `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(count)} ${count === 1 ? 'file is' : 'files are'} CLEAN, with no findings.`;
/** A recovery step has its command on a second line. */
function splitStep(step) {
    const at = step.indexOf('\n');
    return at === -1 ? [step, undefined] : [step.slice(0, at), step.slice(at + 1)];
}
const NEXT_STEP_PURPOSES = [
    'Download the scenarios. Each commit gets an id of its own:',
    'Run the evaluation. Without --context, only the baseline runs:',
];
/** In the form of recovery steps. */
const nextSteps = (scenario) => scenario.nextSteps.map((command, index) => `${NEXT_STEP_PURPOSES[index] ?? ''}\n${command}`);


/***/ })

};
;