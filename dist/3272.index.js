"use strict";
exports.id = 3272;
exports.ids = [3272];
exports.modules = {

/***/ 3272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffListings: () => (/* binding */ diffListings)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7551);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2330);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7359);



const MAX_LINES = 120;
const MAX_LINE_LENGTH = 200;
/** The diff's time grows with the square of this. */
const MAX_EDITS = 1000;
function blocksOf(opened) {
    const data = (0,_model_js__WEBPACK_IMPORTED_MODULE_1__/* .readExport */ .Jb)(opened);
    if ('problem' in data)
        return undefined;
    return (0,_listing_js__WEBPACK_IMPORTED_MODULE_0__/* .listExport */ .pH)(data).flatMap(({ title, lines }) => {
        const groups = [];
        for (const line of lines) {
            const last = groups.at(-1);
            if (line.number === undefined && last?.[0]?.number !== undefined)
                last.push(line);
            else
                groups.push([line]);
        }
        // An action that only moved into a block, or down the list, has not changed.
        const toBlock = (group) => {
            const margin = group[0]?.text.search(/\S/);
            return { key: group.map(({ text }) => text.slice(margin)).join('\n'), lines: group.map(_listing_js__WEBPACK_IMPORTED_MODULE_0__/* .formatLine */ .IL) };
        };
        return [{ key: title, lines: [title] }, ...groups.map(toBlock)];
    });
}
const marked = (mark, lines) => lines.map((line) => mark + line);
const linesIn = (blocks) => blocks.flatMap(({ lines }) => lines);
/** Within one changed action, only the lines that differ are marked, with the action's name above them. */
function editedAction(before, after) {
    const [old, current] = [before.lines.slice(1), after.lines.slice(1)];
    const changes = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .diffArrays */ .E)(old, current, { maxEditLength: MAX_EDITS });
    const body = changes?.flatMap(({ added, removed, value }) => added ? marked('+', value) : removed ? marked('-', value) : []);
    return [...marked(' ', after.lines.slice(0, 1)), ...(body ?? [...marked('-', old), ...marked('+', current)])];
}
function replaced(removed, added) {
    const heading = (block) => block?.key.split('\n', 1)[0];
    const arePairs = removed.length === added.length && removed.every((block, index) => heading(block) === heading(added[index]));
    if (arePairs)
        return added.flatMap((block, index) => editedAction(removed[index] ?? block, block));
    return [...marked('-', linesIn(removed)), ...marked('+', linesIn(added))];
}
/** Unchanged blocks shrink to the last title and the line on either side of a change. */
function surroundings(blocks, afterChange, beforeChange) {
    const title = blocks.findLastIndex(({ lines }) => !/^[ \d]/.test(lines[0] ?? ''));
    const keep = (index) => (afterChange && index === 0) || (beforeChange && (index === title || index === blocks.length - 1));
    return blocks.flatMap(({ lines }, index) => keep(index) ? marked(' ', lines.slice(0, 1)) : index === 0 || keep(index - 1) ? '     …' : []);
}
/** What a change did to an export's listing, in the form of a diff. `before` is undefined for a new file. */
function diffListings(before, after) {
    const [old, current] = [(before && blocksOf(before)) ?? [], blocksOf(after)];
    if (!current)
        return undefined;
    const comparator = (a, b) => a.key === b.key;
    const changes = old.length > 0 ? (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .diffArrays */ .E)(old, current, { comparator, maxEditLength: MAX_EDITS }) : undefined;
    if (changes?.every(({ added, removed }) => !added && !removed))
        return undefined;
    const lines = changes
        ? changes.flatMap(({ added, removed, value }, index) => {
            const [previous, next] = [changes[index - 1], changes[index + 1]];
            if (removed)
                return replaced(value, next?.added ? next.value : []);
            if (added)
                return previous?.removed ? [] : replaced([], value);
            return surroundings(value, index > 0, next !== undefined);
        })
        : replaced(old, current);
    const shown = lines
        .slice(0, MAX_LINES)
        .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
    return [...shown, ...(lines.length > MAX_LINES ? [`     … ${lines.length - MAX_LINES} more lines`] : [])].join('\n');
}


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