"use strict";
exports.id = 8273;
exports.ids = [8273,4031];
exports.modules = {

/***/ 8273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   show: () => (/* binding */ show)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_file_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3567);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6419);
/* harmony import */ var _core_lines_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9532);
/* harmony import */ var _core_open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9687);
/* harmony import */ var _core_snapshot_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2091);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6412);
/* harmony import */ var _safety_credentials_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9528);
/* harmony import */ var _sources_disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1497);
/* harmony import */ var _tasker_listing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2330);
/* harmony import */ var _tasker_model_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7359);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6657);













async function show({ options, operands: [path = ''] }) {
    const content = (0,_sources_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readFile */ .TA)(path, _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_EXPORT_BYTES */ .Ok);
    const opened = (0,_core_open_js__WEBPACK_IMPORTED_MODULE_3__/* .openText */ .Uq)(content, _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_EXPORT_BYTES */ .Ok);
    const data = (0,_tasker_model_js__WEBPACK_IMPORTED_MODULE_8__/* .readExport */ .Jb)(opened);
    if (!('problem' in data)) {
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .deliver */ .cK)((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__.inert)((0,_tasker_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .formatListing */ .Qc)((0,_tasker_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .listExport */ .pH)(data))), options);
        return 0;
    }
    const { rule, message, at } = data.problem;
    if (!(0,_core_snapshot_js__WEBPACK_IMPORTED_MODULE_11__/* .isBlob */ .qf)(content) || rule === _core_file_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .FILE_RULES */ .h.tooLarge)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(`${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .mention */ .lE)(path)}: ${message}`);
    // As a textconv, failing would stop the whole of git diff, so a broken file is shown as it is.
    const text = 'text' in opened ? opened.text : '';
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .warn */ .R8)(`handoff-gate: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .mention */ .lE)(path)}:${(0,_core_lines_js__WEBPACK_IMPORTED_MODULE_12__/* .lineNumberAt */ .bC)(text, at?.start)}: ${message}; showing it as plain text`);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .deliver */ .cK)((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__.inert)((0,_safety_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .maskCredentials */ .B)(text).replace(/\r\n?/g, '\n')), options);
    return 0;
}


/***/ }),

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

/***/ 2330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ formatLine),
/* harmony export */   Qc: () => (/* binding */ formatListing),
/* harmony export */   pH: () => (/* binding */ listExport)
/* harmony export */ });
/* harmony import */ var _safety_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9528);
/* harmony import */ var _catalog_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6436);
/* harmony import */ var _checks_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4926);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7359);
/* harmony import */ var _xml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6291);





const INDENT = '  ';
const MAX_INDENT = 20;
/** The values in an element and below it, as `name=value`. A bundle's type tags say nothing to a reader. */
function leavesOf(element) {
    return element.children.flatMap((inner) => {
        if (/-type$|\.RELEVANT_VARIABLES$|^(?:cdate|edate)$/.test(inner.name))
            return [];
        if (inner.children.length > 0)
            return leavesOf(inner);
        const value = inner.val ?? inner.text;
        return value === '' ? [] : `${inner.sr ?? inner.name.slice(inner.name.lastIndexOf('.') + 1)}=${value}`;
    });
}
function valueOf(element) {
    if (element.children.length === 0)
        return element.val ?? element.text;
    return (0,_xml_js__WEBPACK_IMPORTED_MODULE_4__/* .childText */ .ix)(element, 'var') ?? leavesOf(element).join('\n');
}
function conditionText(step) {
    const list = (0,_xml_js__WEBPACK_IMPORTED_MODULE_4__/* .child */ .jf)(step.element, 'ConditionList');
    const connectives = new Map(list?.children.map(({ name, text }) => [name, text]));
    const parts = (0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionsOf */ .yb)(step).map((condition, index) => {
        const written = (0,_xml_js__WEBPACK_IMPORTED_MODULE_4__/* .childText */ .ix)(condition, 'op') ?? '';
        const operator = _model_js__WEBPACK_IMPORTED_MODULE_3__/* .OPERATORS */ .we[Number(written)] ?? `op ${written}`;
        const right = /Even|Odd|Set/.test(operator) ? '' : ` ${(0,_xml_js__WEBPACK_IMPORTED_MODULE_4__/* .childText */ .ix)(condition, 'rhs') ?? ''}`;
        const connective = index > 0 ? `${connectives.get(`bool${index - 1}`) ?? '?'} ` : '';
        return `${connective}${(0,_xml_js__WEBPACK_IMPORTED_MODULE_4__/* .childText */ .ix)(condition, 'lhs') ?? ''} ${operator}${right}`;
    });
    return parts.join(' ');
}
/** Empty arguments and switches that are off are left out, as in Tasker's own descriptions. */
function argumentLines(step) {
    const specs = step.isPlugin || (0,_checks_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFormerLayout */ .on)(step) ? undefined : step.spec?.args;
    const ordered = step.element.children
        .filter(_model_js__WEBPACK_IMPORTED_MODULE_3__/* .isArgument */ .yV)
        .sort((a, b) => ((0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .srIndex */ .Go)(a, 'arg') ?? 0) - ((0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .srIndex */ .Go)(b, 'arg') ?? 0));
    const items = step.element.children.filter(({ name }) => name === 'ListElementItem');
    return [...ordered, ...items].flatMap((element) => {
        const spec = specs?.[(0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .srIndex */ .Go)(element, 'arg') ?? -1];
        const value = valueOf(element);
        if (value === '' || (spec?.isSwitch && value === '0'))
            return [];
        return `${spec?.name ?? element.sr ?? ''}: ${spec?.isSwitch && value === '1' ? 'On' : value}`;
    });
}
function stepLines(step, depth, prefix = '') {
    const { element, code } = step;
    const condition = conditionText(step);
    const label = (0,_xml_js__WEBPACK_IMPORTED_MODULE_4__/* .childText */ .ix)(element, 'label');
    const title = [
        prefix + (0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .stepName */ .u)(step),
        condition && `${code === _catalog_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CODE */ .Sq.if ? '' : 'If '}[ ${condition} ]`,
        (0,_xml_js__WEBPACK_IMPORTED_MODULE_4__/* .childText */ .ix)(element, 'pin') === 'true' && '(inverted)',
        (0,_xml_js__WEBPACK_IMPORTED_MODULE_4__/* .childText */ .ix)(element, 'on') === 'false' && '(disabled)',
        (0,_xml_js__WEBPACK_IMPORTED_MODULE_4__/* .childText */ .ix)(element, 'se') === 'false' && '(continues after an error)',
    ];
    const details = [...(label ? [`Label: ${label}`] : []), ...argumentLines(step)];
    const indent = INDENT.repeat(Math.min(depth, MAX_INDENT));
    const lines = (text, margin) => (0,_safety_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .maskCredentials */ .B)(text)
        .split(/\r\n?|\n/)
        .map((line, index) => `${margin}${index > 0 ? INDENT : ''}${line}`);
    return [
        ...lines(title.filter(Boolean).join(' '), indent),
        ...details.flatMap((detail) => lines(detail, indent + INDENT)),
    ].map((text, index) => ({ number: index === 0 && step.kind === 'Action' ? step.number : undefined, text }));
}
function taskLines({ actions }) {
    let depth = 0;
    return actions.flatMap((step) => {
        const { code } = step;
        if (code === _catalog_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CODE */ .Sq.else || code === _catalog_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CODE */ .Sq.endIf || code === _catalog_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CODE */ .Sq.endFor)
            depth = Math.max(0, depth - 1);
        const lines = stepLines(step, depth);
        if (code === _catalog_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CODE */ .Sq.if || code === _catalog_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CODE */ .Sq.for || code === _catalog_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CODE */ .Sq.else)
            depth += 1;
        return lines;
    });
}
const plainLine = (text) => ({ text: (0,_safety_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .maskCredentials */ .B)(text).replace(/[\r\n]+/g, ' ') });
/** Shown elsewhere, or changed by every export. */
const NOT_SETTINGS = /^(?:Action|Img|Share|.*Element|id|nme|name|[ce]date|mdate|mid[01]|clp)$/;
/** Priority, collision handling, variables and the like, under the names that the file has for them. */
function settingLines(owner) {
    const contexts = new Set((0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .contextsOf */ .WO)(owner));
    const settings = leavesOf({
        ...owner,
        children: owner.children.filter((each) => !NOT_SETTINGS.test(each.name) && !contexts.has(each)),
    });
    return settings.length > 0 ? [plainLine(`Settings: ${settings.join(' ')}`)] : [];
}
/** An export as a person reads it. Dates are left out, since they change on every export. */
function listExport({ projects, profiles, scenes, tasks, triggers }) {
    const taskTitles = new Map(tasks.map(({ element }) => [(0,_xml_js__WEBPACK_IMPORTED_MODULE_4__/* .childText */ .ix)(element, 'id'), (0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .titleOf */ .Gg)(element)]));
    const triggerOf = new Map(triggers.map((step) => [step.element, step]));
    const profileLines = (profile) => [
        ...(0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .contextsOf */ .WO)(profile).flatMap((context) => {
            const step = triggerOf.get(context);
            return step ? stepLines(step, 0, `${step.kind}: `) : plainLine(`${context.name}: ${leavesOf(context).join(' ')}`);
        }),
        ...Object.entries({ mid0: 'Enter', mid1: 'Exit' }).flatMap(([field, when]) => {
            const id = (0,_xml_js__WEBPACK_IMPORTED_MODULE_4__/* .childText */ .ix)(profile, field);
            return id ? plainLine(`${when}: ${taskTitles.get(id) ?? `Task ${id}`}`) : [];
        }),
    ];
    const sceneLines = (scene) => scene.children
        .filter(({ name }) => name.endsWith('Element'))
        .map((part) => plainLine(`${part.name}: ${leavesOf(part).join(' ')}`));
    const section = (owner, lines) => ({
        title: (0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .titleOf */ .Gg)(owner),
        lines: [...settingLines(owner), ...lines],
    });
    return [
        ...projects.map((project) => section(project, [])),
        ...profiles.map((profile) => section(profile, profileLines(profile))),
        ...scenes.map((scene) => section(scene, sceneLines(scene))),
        ...tasks.map((task) => section(task.element, taskLines(task))),
    ];
}
const formatLine = ({ number, text }) => `${(number ? `${number}.` : '').padStart(5)} ${text}`;
const formatListing = (sections) => sections.map(({ title, lines }) => `${[title, ...lines.map(formatLine)].join('\n')}\n`).join('\n');


/***/ })

};
;