"use strict";
exports.id = 1759;
exports.ids = [1759,9929,7657];
exports.modules = {

/***/ 1759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  create: () => (/* binding */ create)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(6419);
// EXTERNAL MODULE: ./src/core/shell.ts
var shell = __webpack_require__(6673);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/handoff/fields.ts
var fields = __webpack_require__(3177);
;// CONCATENATED MODULE: ./src/handoff/compose.ts

/** It fails the gate until someone replaces it. */
const PLACEHOLDER = 'TODO';
/** Keeps a value from being read as a heading, a label, a list, a fence or a comment. */
const asMarkdownText = (text) => text
    .replace(/\s+/g, ' ')
    .replace(/\\(?=[!-/:-@[-`{-~])/g, '\\\\')
    .replaceAll('<!--', '<\\!--')
    .replace(/^(?:[#>*_+=~[-]|`(?=``))/, '\\$&')
    .replace(/^(\d+)(?=[.)])/, '$1\\');
function markdownSection(field, value) {
    const title = field.charAt(0).toUpperCase() + field.slice(1).replace('_', ' ');
    const body = typeof value === 'string' ? asMarkdownText(value) : value.map((item) => `- ${asMarkdownText(item)}`).join('\n');
    return `## ${title}\n\n${body}\n`;
}
/** The text of a new packet. Fields that the draft lacks get a placeholder. */
async function composePacket(draft, form) {
    const entries = fields/* FIELDS */.cJ.map((field) => {
        const items = draft[field]?.length ? draft[field] : [PLACEHOLDER];
        return [field, (0,fields/* isListField */.t9)(field) || items.length > 1 ? items : items.join('')];
    });
    if (form === 'markdown')
        return ['# Handoff\n', ...entries.map((entry) => markdownSection(...entry))].join('\n');
    const packet = Object.fromEntries(entries);
    return form === 'json'
        ? `${JSON.stringify(packet, null, 2)}\n`
        : (await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19))).stringify(packet, { lineWidth: 0 });
}

// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(5478);
// EXTERNAL MODULE: ./src/handoff/packet.ts
var packet = __webpack_require__(7300);
// EXTERNAL MODULE: ./src/handoff/synonyms.ts
var synonyms = __webpack_require__(9310);
// EXTERNAL MODULE: ./src/handoff/time.ts
var handoff_time = __webpack_require__(7657);
;// CONCATENATED MODULE: ./src/handoff/convert.ts





const isUnfinished = (item) => (0,collections/* isRecord */.u4)(item) && (item.done === false || item.completed === false);
function textsOf(field, value) {
    const items = Array.isArray(value) ? value : [value];
    // A bare number, as in "task": 2, counts something and describes nothing.
    const told = items.filter((item) => typeof item !== 'number' && !(field === 'completed' && isUnfinished(item)));
    return told.map(packet/* gistOf */.vs).filter(Boolean);
}
function sourcesFor(field, { entries }) {
    const all = entries.flatMap(({ key, value }) => [
        { key, value, top: key, depth: 0 },
        ...Object.entries((0,collections/* isRecord */.u4)(value) && !(0,synonyms/* meaningOf */.P)(key) ? value : {}).map(([inner, nested]) => ({
            key: inner,
            value: nested,
            top: key,
            depth: 1,
        })),
    ]);
    return all
        .flatMap(({ depth, ...source }) => {
        const meaning = (0,synonyms/* looseMeaningOf */.h)(source.key);
        return meaning?.field === field ? { ...source, rank: meaning.rank + depth * 100 } : [];
    })
        .sort((a, b) => a.rank - b.rank);
}
function valuesOf(field, { value, rank }) {
    if (field !== 'updated_at')
        return textsOf(field, value);
    const time = (0,packet/* textOf */.b6)(Array.isArray(value) ? value[0] : value).replace(/`| \(.*/g, '');
    return time !== '' && (rank === 0 || 'time' in (0,handoff_time.parseTime)(time)) ? [time] : [];
}
/** Carries another tool's handoff over through the synonym table, and adds nothing of its own. */
function convertHandoff(other) {
    const draft = {};
    const used = new Set();
    // The token is not carried over: it may be spent, and another tool's may be a credential.
    for (const field of [...fields/* TEXT_FIELDS */.iX, 'updated_at']) {
        const sources = sourcesFor(field, other);
        const filled = sources.filter((source) => valuesOf(field, source).length > 0);
        const taken = (0,fields/* isListField */.t9)(field) ? sources : filled.slice(0, 1);
        for (const { top } of taken)
            used.add(top);
        if (filled.length > 0)
            draft[field] = [...new Set(taken.flatMap((source) => valuesOf(field, source)))];
        else if (taken.length > 0 && taken.every(({ value }) => Array.isArray(value) && value.length === 0))
            draft[field] = ['none'];
    }
    return { draft, unused: [...new Set(other.entries.map(({ key }) => key))].filter((key) => !used.has(key)) };
}

// EXTERNAL MODULE: ./src/handoff/document.ts
var handoff_document = __webpack_require__(1625);
// EXTERNAL MODULE: ./src/handoff/names.ts
var names = __webpack_require__(5586);
// EXTERNAL MODULE: ./src/sources/disk.ts
var disk = __webpack_require__(1497);
// EXTERNAL MODULE: ./src/sources/write.ts
var write = __webpack_require__(9929);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(5230);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
// EXTERNAL MODULE: ./src/cli/packet-file.ts
var packet_file = __webpack_require__(5783);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var workspace = __webpack_require__(5107);
;// CONCATENATED MODULE: ./src/cli/new.ts
















const MAX_UNUSED_SHOWN = 12;
function draftFromOptions(options) {
    const given = {
        objective: [options.objective],
        completed: options.completed,
        unresolved: options.unresolved,
        assumptions: options.assumption,
        next_action: [options['next-action']],
        risks: options.risk,
    };
    const filled = Object.entries(given).map(([field, items = []]) => [field, items.filter((item) => item?.trim())]);
    return Object.fromEntries(filled.filter(([, items]) => items.length > 0));
}
async function startingPoint({ from }, now) {
    if (from === undefined)
        return { draft: { updated_at: [(0,handoff_time.formatTime)(now)] }, unused: [] };
    return convertHandoff((await (0,packet_file/* requirePacket */.g)(from, (0,disk/* readFile */.TA)(from, limits/* MAX_PACKET_BYTES */.YI))).packet);
}
async function create({ options, operands: [path = 'handoff.json'] }) {
    const form = (0,handoff_document/* formByName */.Jm)(path);
    if (!form)
        throw new errors/* GateError */.ue(`${(0,core_text/* mention */.lE)(path)} must end in .json, .yaml, .yml or .md, which picks its form`);
    const now = await (0,workspace/* presentTime */.R6)(options);
    const { draft: converted, unused } = await startingPoint(options, now);
    const draft = { resume_token: [(0,packet_file/* freshToken */.C)(now)], ...converted, ...draftFromOptions(options) };
    if (!(0,write.createFile)(path, await composePacket(draft, form))) {
        throw new errors/* GateError */.ue(`${(0,core_text/* mention */.lE)(path)} already exists, and new never overwrites; give another name, such as next.handoff.json`);
    }
    const missing = fields/* FIELDS */.cJ.filter((field) => !draft[field] && field !== 'updated_at');
    const run = (command) => `${(0,invocation/* invocationFor */.sW)(process.cwd(), false).program} ${command} ${(0,shell/* shellPath */.G)(path)}`;
    const shown = unused.slice(0, MAX_UNUSED_SHOWN).map((key) => (0,core_text/* quote */.hD)(key, 40));
    const lines = [
        `Wrote ${(0,core_text/* mention */.lE)(path)}.`,
        unused.length > 0 && `Not carried over: ${shown.join(', ')}${unused.length > shown.length ? ' and more' : ''}.`,
        missing.length > 0 && `Replace ${PLACEHOLDER} in: ${missing.join(', ')}. In a list, "none" is an answer.`,
        options.from !== undefined &&
            `${draft.updated_at ? "It keeps the source's time" : 'The source has no time'}. Once you have confirmed that it still holds: ${run('stamp')}`,
        !(0,names/* hasPacketSuffix */.qL)(path) &&
            ((0,names/* onlyShowsFields */.Gb)(path) || (form === 'markdown' && !(0,names/* mentionsHandoff */.k7)(path))) &&
            'Under this name the hook will not check it. Name it *.handoff.* or add it to handoff.include.',
        `To check it: ${run('check')}`,
    ];
    await (0,output/* say */.cv)(...lines.filter((line) => line !== false));
    return 0;
}


/***/ }),

/***/ 5783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ freshToken),
/* harmony export */   g: () => (/* binding */ requirePacket)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3590);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6419);
/* harmony import */ var _core_lines_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9532);
/* harmony import */ var _core_open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9687);
/* harmony import */ var _core_snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2091);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _handoff_recognise_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2347);









/** For a command that cannot go on without the packet. */
async function requirePacket(path, content) {
    const reading = await (0,_handoff_recognise_js__WEBPACK_IMPORTED_MODULE_6__/* .readPacket */ .di)(path, (0,_core_open_js__WEBPACK_IMPORTED_MODULE_4__/* .openText */ .Uq)(content, _core_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PACKET_BYTES */ .YI));
    if ('packet' in reading)
        return { packet: reading.packet, decoded: (0,_core_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D)((0,_core_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .isBlob */ .qf)(content) ? content.bytes : new Uint8Array()) };
    const { at, message } = reading.problem;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue(`${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .mention */ .lE)(path)}${at ? `:${(0,_core_lines_js__WEBPACK_IMPORTED_MODULE_8__/* .lineNumberAt */ .bC)(reading.text ?? '', at.start)}` : ''}: ${message}`);
}
const freshToken = (now) => `handoff-${now.toISOString().slice(0, 10).replaceAll('-', '')}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}`;


/***/ }),

/***/ 7300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SF: () => (/* binding */ singleItem),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   vs: () => (/* binding */ gistOf),
/* harmony export */   yY: () => (/* binding */ toPacket)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5478);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3177);


/** Unquoted, `- Rounding: differs` is an object in YAML, though its writer meant a sentence. */
function sentenceOf(value) {
    const [only, ...others] = Object.entries(value);
    if (!only || others.length > 0 || !/^[^a-z]|\s/.test(only[0]))
        return undefined;
    return `${only[0]}: ${textOf(only[1])}`.trim();
}
/** An object's text values are its text. Its numbers count only if it has nothing else. */
function textOf(value) {
    if (typeof value === 'string')
        return value.trim();
    if (typeof value === 'number')
        return String(value);
    if (Array.isArray(value))
        return value.map(textOf).filter(Boolean).join('; ');
    if (!(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value))
        return '';
    const entries = Object.entries(value);
    const isCounts = entries.every(([, part]) => typeof part === 'number');
    const parts = isCounts
        ? entries.map((entry) => entry.join(': '))
        : Object.values(value).filter((part) => typeof part !== 'number');
    return sentenceOf(value) ?? textOf(parts);
}
const BOOKKEEPING = /^(?:id|status|state|pri|priority|severity|owner|assignee|due|commit|phase)$/i;
function gistOf(value) {
    const told = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) && Object.entries(value).filter(([key]) => !BOOKKEEPING.test(key));
    return (told && textOf(Object.fromEntries(told))) || textOf(value);
}
function itemsOf({ value, span, itemSpans }) {
    const values = Array.isArray(value) ? value : [value];
    return values
        .map((item, index) => ({ text: textOf(item), gist: gistOf(item), at: itemSpans?.[index] ?? span }))
        .filter(({ text }) => text);
}
function toPacket(text, document) {
    const entries = document.entries ?? [];
    const fields = {};
    for (const entry of entries) {
        const field = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldOf */ ._F)(entry.key);
        if (field)
            fields[field] ??= { entry, items: itemsOf(entry) };
    }
    return { text, document, entries, fields };
}
/** The time or the token, unless the schema check has something to say about it. */
function singleItem({ fields }, field) {
    const value = fields[field]?.entry.value;
    return typeof value === 'string' || typeof value === 'number' ? fields[field]?.items[0] : undefined;
}


/***/ }),

/***/ 2347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   di: () => (/* binding */ readPacket),
/* harmony export */   jQ: () => (/* binding */ isForeignHandoff),
/* harmony export */   lu: () => (/* binding */ isPacket)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5478);
/* harmony import */ var _core_open_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9687);
/* harmony import */ var _core_file_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3567);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6107);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1625);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3177);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5586);
/* harmony import */ var _packet_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7300);
/* harmony import */ var _synonyms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9310);









/** Reads a file as a packet, whether or not it is one. */
async function readPacket(path, opened) {
    if ('problem' in opened)
        return opened;
    const { text } = opened;
    const parsed = await (0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .parseDocument */ .Tp)(text, (0,_document_js__WEBPACK_IMPORTED_MODULE_5__/* .formOf */ .QU)(path, text));
    if ('problem' in parsed)
        return { problem: (0,_core_open_js__WEBPACK_IMPORTED_MODULE_0__/* .conflictProblem */ .KL)(text) ?? parsed.problem, text };
    const conflict = parsed.form === 'markdown' && /^>{7} /m.test(text) && (0,_core_open_js__WEBPACK_IMPORTED_MODULE_0__/* .conflictProblem */ .KL)(text);
    if (conflict)
        return { problem: conflict, text };
    if (parsed.entries)
        return { packet: (0,_packet_js__WEBPACK_IMPORTED_MODULE_3__/* .toPacket */ .yY)(text, parsed), warnings: [...opened.warnings, ...parsed.problems] };
    const recovery = `Write {file} as one object with the keys ${_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .FIELDS */ .cJ.join(', ')}.`;
    const message = 'the top level is a list or a single value, not a set of fields';
    return { problem: { rule: _core_file_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .FILE_RULES */ .h.unreadable, message, recovery }, text, wellFormed: true };
}
/** Whether the content makes it a packet, for a file that its name or the config does not. */
function isPacket(path, reading) {
    if ('problem' in reading) {
        if (reading.wellFormed || /\.md$/i.test(path))
            return false;
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .hasPacketName */ .SC)(path) || (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .countFieldKeys */ .wn)(reading.text ?? '') >= 5;
    }
    const { document, entries, fields } = reading.packet;
    const count = Object.keys(fields).length;
    if (document.form === 'markdown')
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .mentionsHandoff */ .k7)(path) && count >= 6;
    if (count >= 5)
        return true;
    if (!(0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .mentionsHandoff */ .k7)(path))
        return false;
    const keys = new Set(entries.map(({ key }) => key).filter((key) => key !== '$schema'));
    if (keys.size === 0)
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .hasPacketName */ .SC)(path);
    return (fields.resume_token !== undefined && count >= 3) || keys.size === count;
}
/** Whether a file that is no packet is a handoff in another tool's format. */
function isForeignHandoff(path, reading) {
    if (!(0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .mentionsHandoff */ .k7)(path) || 'problem' in reading)
        return false;
    if ((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .baseName */ .Fl)(path) === 'HANDOFF.md')
        return true;
    const { entries } = reading.packet;
    const isSchema = entries.some(({ key }) => key === 'properties' || key === 'definitions' || key === '$defs');
    const keys = entries.flatMap(({ key, value }) => [key, ...((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .isRecord */ .u4)(value) ? Object.keys(value) : [])]);
    return !isSchema && new Set(keys.flatMap((key) => (0,_synonyms_js__WEBPACK_IMPORTED_MODULE_4__/* .meaningOf */ .P)(key)?.field ?? [])).size >= 2;
}


/***/ }),

/***/ 9310:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ meaningOf),
/* harmony export */   h: () => (/* binding */ looseMeaningOf)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3177);

/** What other tools call each field, best match first. */
const SYNONYMS = {
    objective: 'goal goals current_objective current_goal purpose mission aim task current_task feature summary session_summary quick_context phase_name',
    completed: 'done completed_tasks completed_work work_completed completed_this_session work_done whats_done what_was_done what_we_did accomplished accomplishments achievements finished progress',
    unresolved: 'blockers blocker blocked blocked_by open_issues open_items open_questions known_issues issues questions human_actions_pending pending remaining remaining_tasks remaining_work in_progress',
    assumptions: 'assumption assumed constraints decisions decisions_made key_decisions',
    next_action: 'next_actions next_step next_steps immediate_next_steps next next_task next_tasks next_up whats_next todo',
    risks: 'risk known_risks concerns warnings gotchas pitfalls caveats',
    updated_at: 'last_updated updated timestamp generated_at handoff_date handoff_time date ts time created_at created last_modified',
    resume_token: 'token handoff_id continuity_id resume_id',
};
const MEANINGS = new Map(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FIELDS */ .cJ.flatMap((field) => [field, ...SYNONYMS[field].split(' ')].map((name, rank) => [(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .squash */ .iw)(name), { field, rank }])));
/** The field that a key stands for. Rank 0 is the field's own name. */
const meaningOf = (key) => MEANINGS.get((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .squash */ .iw)(key.replace(/['’]|\(.{0,60}\)$/g, '')));
/** Also from a longer heading, such as "Open questions / blockers" or "Risks & gotchas". */
function looseMeaningOf(key) {
    const parts = key.split(/ ?[/&,] ?| and /i);
    const firstWord = /^(?:objective|goals?|completed|unresolved|blockers|assumptions|risks|next steps?|next actions?)\b/i.exec(key);
    const part = [...parts, ...(firstWord ?? [])].map(meaningOf).find(Boolean);
    return meaningOf(key) ?? (part && { ...part, rank: part.rank + 50 });
}


/***/ }),

/***/ 7657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   formatTime: () => (/* binding */ formatTime),
/* harmony export */   parseTime: () => (/* binding */ parseTime)
/* harmony export */ });
const ISO = /^(?<year>\d{4})(?<dash>[-/]?)(?<month>\d\d)\k<dash>(?<day>\d\d)(?:[T ]{1,2}(?<hour>\d\d?):?(?<minute>\d\d)(?::?(?<second>\d\d(?:[.,]\d{1,9})?))? ?(?<zone>[A-Z+-].{0,40})?)?$/i;
const RFC_2822 = /^(?:[A-Z]{3}, ?)?(?<day>\d\d?) (?<month>[A-Z]{3}) (?<year>\d{4})(?: (?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))? ?(?<zone>[A-Z+-][^ ]{0,9})?(?: \(.{1,40}\))?)?$/i;
const MONTH_FIRST = /^(?<month>[A-Z]{3})[A-Z]{0,6}\.? (?<day>\d\d?),? (?<year>\d{4})$/i;
const EPOCH = /^(?:(?<seconds>\d{9,10})|\d{12,13})(?:\.\d+)?$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** The names that RFC 2822 defines. Others, such as IST, stand for several zones. */
const ZONE_HOURS = new Map(Object.entries({
    Z: 0,
    UT: 0,
    UTC: 0,
    GMT: 0,
    EDT: -4,
    EST: -5,
    CDT: -5,
    CST: -6,
    MDT: -6,
    MST: -7,
    PDT: -7,
    PST: -8,
}));
function offsetMinutes(zone) {
    const [, sign, hours = '', minutes = '0'] = /^(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?(?:\[.+\])?$/i.exec(zone) ?? [];
    if (!sign) {
        const named = ZONE_HOURS.get(zone.toUpperCase());
        return named && named * 60;
    }
    if (Number(hours) > 14 || Number(minutes) > 59)
        return undefined;
    return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}
function fromParts(parts) {
    const number = (name) => Number((parts[name] ?? '0').replace(',', '.'));
    const month = number('month') || MONTHS.indexOf(parts.month?.toLowerCase() ?? '') + 1;
    const date = new Date(0);
    date.setUTCFullYear(number('year'), month - 1, number('day'));
    if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== number('day')) {
        return { fault: 'is an impossible date: that day does not exist' };
    }
    const seconds = number('hour') * 3600 + number('minute') * 60 + number('second');
    if (seconds > 86_400 || number('minute') > 59 || number('second') >= 61) {
        return { fault: 'is an impossible time of day' };
    }
    const offset = parts.zone === undefined ? 0 : offsetMinutes(parts.zone);
    if (offset === undefined)
        return { fault: 'has an unknown or ambiguous time zone; write Z or an offset such as +09:00' };
    return { time: date.getTime() + Math.round(seconds * 1000) - offset * 60_000, zoned: parts.zone !== undefined };
}
/** Unlike `Date.parse`, it refuses 30 February and 03/04/2026, and never uses the machine's zone. */
function parseTime(written) {
    const text = written.trim().replace(/\s+/g, ' ');
    const epoch = EPOCH.exec(text);
    if (epoch)
        return { time: Math.round(Number(text) * (epoch.groups?.seconds ? 1000 : 1)), zoned: true };
    const parts = (ISO.exec(text) ?? RFC_2822.exec(text) ?? MONTH_FIRST.exec(text))?.groups;
    if (parts)
        return fromParts(parts);
    if (/^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/.test(text)) {
        return { fault: 'is in an ambiguous form, where the day or the month may come first; write the year first' };
    }
    return { fault: 'is not a time in ISO 8601 (2026-03-10T10:00:00Z), RFC 2822 or epoch form' };
}
const formatTime = (time) => time.toISOString().replace(/\.\d+Z$/, 'Z');


/***/ }),

/***/ 9929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createFile: () => (/* binding */ createFile),
/* harmony export */   replaceFile: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
// Every write goes to a temporary file first, so that an interruption or a full disk damages nothing.



/** With a handler, a signal waits for the synchronous write to finish, and no temporary file is left. */
function deferSignals() {
    for (const [signal, exitCode] of [
        ['SIGINT', 130],
        ['SIGTERM', 143],
    ]) {
        if (process.listenerCount(signal) === 0)
            process.on(signal, () => process.exit(exitCode));
    }
}
function reporting(file, write) {
    try {
        return write();
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue(`cannot write ${file}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error)}`);
    }
}
function throughTemporary(file, data, place) {
    deferSignals();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    const temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file).slice(0, 40)}.${process.pid}.${Math.random().toString(36).slice(2)}.tmp`);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(temporary, data, { flag: 'wx', flush: true });
        return place(temporary);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(temporary, { force: true });
    }
}
/** Keeps the file's permissions, and writes through a link rather than over it. */
function replaceFile(file, data, mode) {
    reporting(file, () => {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
        if (stats && !stats.isFile()) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, data); // A device or a pipe must not be replaced.
            return;
        }
        if (stats)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        const target = stats ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file) : file;
        throughTemporary(target, data, (temporary) => {
            const permissions = mode ?? stats?.mode;
            if (permissions !== undefined)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(temporary, permissions);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(temporary, target);
        });
    });
}
/** False if the file exists. Of any number of simultaneous calls, exactly one gets true. */
function createFile(file, data) {
    const claim = (temporary) => {
        try {
            try {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.linkSync)(temporary, file);
            }
            catch (error) {
                if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'EEXIST')
                    throw error;
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(temporary, file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_EXCL); // Some file systems have no hard links.
            }
            return true;
        }
        catch (error) {
            if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'EEXIST')
                return false;
            throw error;
        }
    };
    return reporting(file, () => throughTemporary(file, data, claim));
}


/***/ })

};
;