"use strict";
exports.id = 4285;
exports.ids = [4285,4031];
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


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMarkdown: () => (/* binding */ renderMarkdown)
/* harmony export */ });
/* harmony import */ var _core_recovery_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(976);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(432);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6412);
/* harmony import */ var _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1150);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5594);







/** No finding takes fewer bytes. */
const FINDING_BYTES = 100;
const headline = (report) => `${_markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .VERDICT_ICONS */ .n_[report.classification]} ${report.classification} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .counts */ .tQ)(report)})`;
function commandBlocks({ scenario, notes }, fits) {
    const tooLong = 'The command is too long to show here. It is in the `tessl-command` output and the log.';
    return [
        ...(scenario ? ['### Tessl command', fits ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__.fence)(scenario.command, 'sh') : tooLong] : []),
        ..._markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .noteList */ .RG(notes),
    ];
}
function findingBlocks(shown, total, { link, runUrl }) {
    if (total === 0)
        return [];
    const list = (findings) => findings.map((each) => _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .findingItem */ .dY(each.file.path, each, link)).join('\n');
    const rest = shown.slice(_markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .UNFOLDED */ .wx);
    const where = runUrl ? `the [run's log and summary](${runUrl}) have more` : 'the JSON report has them all';
    return [
        '### Findings',
        list(shown.slice(0, _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .UNFOLDED */ .wx)),
        rest.length > 0 ? _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(rest.length, 'more finding'), list(rest)) : '',
        shown.length < total
            ? `Only the worst ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(shown.length)} of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(total)} findings fit here; ${where}.`
            : '',
    ];
}
function summaryBlocks(report, shown, { listed }, { link }) {
    if (report.files.length === 0)
        return [];
    const worthShowing = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .filesWorthShowing */ .hr)(report);
    const files = [
        ...new Set([...shown.map(({ file }) => file), ...worthShowing.filter(({ findings }) => findings.length === 0)]),
    ];
    const [first, rest] = [files.slice(0, _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .UNFOLDED */ .wx), files.slice(_markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .UNFOLDED */ .wx)];
    const detailed = first.filter(({ checks }) => checks.length > 1).slice(0, listed);
    const unlisted = report.files.length - worthShowing.length;
    return [
        '### Check summary',
        first.length > 0 ? _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .fileTable */ .Nm(first, link) : '',
        rest.length > 0 ? _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(rest.length, 'more file'), _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .fileTable */ .Nm(rest, link)) : '',
        unlisted > 0 ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .cleanRemainder */ .B_)(unlisted) : '',
        detailed.length > 0 ? _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM('What each check found', detailed.map(_markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .checkDetails */ .bY).join('\n\n')) : '',
    ];
}
function diffBlocks({ files }, { listed }) {
    const changed = files.filter(({ diff }) => diff).slice(0, Math.floor(listed / 5));
    const body = changed.map(({ path, diff = '' }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__.code)(path)}\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__.fence)(diff, 'diff')}`).join('\n\n');
    return changed.length > 0 ? [_markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM(`What changed in ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(changed.length, 'Tasker export')}`, body)] : [];
}
function compose(report, findings, allowance, options) {
    const { skipped, context, escalation, classification } = report;
    const shown = findings.slice(0, allowance.findings);
    const steps = shown.length < findings.length ? (0,_core_recovery_js__WEBPACK_IMPORTED_MODULE_0__/* .recoverySteps */ .F4)([{ findings: shown }]) : report.recovery;
    const noSteps = classification === 'CLEAN' ? 'None required.' : 'See the JSON report.';
    const contextTitle = `Context files: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(context.files.length)}`;
    const blocks = [
        `## handoff-gate: ${headline(report)}`,
        ...summaryBlocks(report, shown, allowance, options),
        ...diffBlocks(report, allowance),
        ...findingBlocks(shown, findings.length, options),
        ...(skipped.length > 0
            ? ['### Skipped', (0,_markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .foldIfLong */ .Dw)(skipped.length, 'file', _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .skippedList */ .f0(report, allowance.listed))]
            : []),
        `**Classification:** ${classification} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .counts */ .tQ)(report)})`,
        '### Recovery steps',
        steps.length > 0 ? (0,_markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .foldIfLong */ .Dw)(steps.length, 'step', _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .numberedSteps */ .u_(steps)) : noSteps,
        `**Escalation:** ${escalation}`,
        context.files.length > 0
            ? _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM(contextTitle, _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .contextTable */ .i0(context.files, allowance.listed))
            : contextTitle,
        ...commandBlocks(report, allowance.command),
    ];
    return _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .document */ .Al(blocks);
}
function composeEmpty(report, command) {
    const { context, scenario, notes } = report;
    const line = `**handoff-gate: ${headline(report)}.** No packet or export to check; ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(context.files.length, 'context file')}.`;
    return `${[[line, ..._markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .noteList */ .RG(notes)].join('<br>'), ...(scenario && command ? [(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__.fence)(scenario.command, 'sh')] : [])].join('\n')}\n`;
}
function renderMarkdown(report, options = {}) {
    const { maxBytes = Infinity } = options;
    const command = Buffer.byteLength(report.scenario?.command ?? '') < maxBytes * 0.9;
    if (report.files.length + report.skipped.length === 0)
        return composeEmpty(report, command);
    const findings = report.files
        .flatMap((file) => file.findings.map((finding) => ({ ...finding, file })))
        .sort(_core_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md);
    const render = (count, listed) => compose(report, findings, { findings: count, listed, command }, options);
    const fits = (text) => Buffer.byteLength(text) <= maxBytes;
    // The lists give way before any finding does.
    for (const listed of findings.length * FINDING_BYTES <= maxBytes ? [Infinity, 100, 20] : []) {
        const whole = render(findings.length, listed);
        if (fits(whole))
            return whole;
    }
    const listed = Buffer.byteLength(render(0, _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .UNFOLDED */ .wx)) < maxBytes / 3 ? _markdown_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .UNFOLDED */ .wx : 0;
    let [low, high] = [0, Math.min(findings.length, Math.floor(maxBytes / FINDING_BYTES))];
    while (low < high) {
        const middle = Math.ceil((low + high) / 2);
        if (fits(render(middle, listed)))
            low = middle;
        else
            high = middle - 1;
    }
    return render(low, listed);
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