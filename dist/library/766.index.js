export const id = 766;
export const ids = [766];
export const modules = {

/***/ 2766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readMarkdown: () => (/* binding */ readMarkdown)
});

// EXTERNAL MODULE: ./src/core/lines.ts
var core_lines = __webpack_require__(9532);
;// CONCATENATED MODULE: ./src/core/markdown.ts
// Markdown's block structure, in one pass over the lines. A CommonMark parser took half a second on a 74 kB
// packet, and only headings, fences and comments matter here. A property test holds this to mdast's reading.

const LIST_MARKER = /^\s*(?:[-*+•]|\d{1,9}[.)])(?:\s+|$)/;
function findFrontMatter(text) {
    const start = /^---[ \t]*(?:\r\n?|\n)/.exec(text)?.[0].length;
    if (start === undefined)
        return undefined;
    for (const line of (0,core_lines/* linesOf */.Dx)(text, start)) {
        if (/^(?:---|\.\.\.)[ \t]*$/.test(line.text))
            return { start, end: line.start, bodyStart: line.end };
    }
    return { start, end: text.length, bodyStart: undefined };
}
/** Blanks the HTML comments in a line, keeping its length. Returns it with whether a comment is left open. */
function withoutComments(text, startsInside) {
    let result = '';
    let inside = startsInside;
    while (result.length < text.length) {
        const mark = text.indexOf(inside ? '-->' : '<!--', result.length);
        const stop = mark === -1 ? text.length : inside ? mark + 3 : mark;
        result += inside ? ' '.repeat(stop - result.length) : text.slice(result.length, stop);
        if (mark !== -1)
            inside = !inside;
    }
    // Only a comment that begins its line can go on over the next ones.
    return inside && !startsInside && result.trim() !== '' ? [text, false] : [result, inside];
}
function atxHeading(line) {
    const [marks, hashes] = /^ {0,3}(#{1,6})(?:[ \t]+|$)/.exec(line.text) ?? [];
    if (marks === undefined || hashes === undefined)
        return undefined;
    const text = line.text
        .slice(marks.length)
        .trimEnd()
        .replace(/(?:^|[ \t])#+$/, '')
        .trimEnd();
    const start = line.start + marks.length;
    return { kind: 'heading', level: hashes.length, text, start, end: start + text.length };
}
const isRule = (text) => /^(?:-{3,}|\*{3,}|_{3,})$/.test(text.replace(/[ \t]/g, ''));
function scanMarkdown(source, from = 0) {
    const lines = [];
    let fence;
    let inComment = false;
    const opensParagraph = (line, before) => line?.kind === 'text' &&
        /^ {0,3}[^\s>]/.test(line.text) &&
        !LIST_MARKER.test(line.text) &&
        (before?.kind !== 'text' || before.text.trim() === '');
    for (const raw of (0,core_lines/* linesOf */.Dx)(source, from)) {
        if (fence !== undefined) {
            const closes = raw.text.trimStart().startsWith(fence) && /^(?:`+|~+)$/.test(raw.text.trim());
            lines.push({ ...raw, kind: closes ? 'fence' : 'code' });
            if (closes)
                fence = undefined;
            continue;
        }
        let text;
        [text, inComment] = withoutComments(raw.text, inComment);
        const line = { ...raw, text };
        const previous = lines.at(-1);
        fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(text.replace(LIST_MARKER, '').trimStart())?.[0];
        if (fence !== undefined) {
            lines.push({ ...line, kind: 'fence' });
        }
        else if (/^ {0,3}(?:=+|--+)[ \t]*$/.test(text) && opensParagraph(previous, lines.at(-2))) {
            lines[lines.length - 1] = { ...previous, kind: 'heading', level: text.includes('=') ? 1 : 2 };
            lines.push({ ...line, kind: 'ignored' });
        }
        else {
            lines.push(atxHeading(line) ?? { ...line, kind: isRule(text) ? 'ignored' : 'text' });
        }
    }
    return lines;
}

// EXTERNAL MODULE: ./src/handoff/fields.ts
var handoff_fields = __webpack_require__(3177);
;// CONCATENATED MODULE: ./src/handoff/forms/markdown-values.ts


const markdown_values_unescape = (text) => text.replace(/\\([!-/:-@[-`{-~])/g, '$1');
const LAYOUT_TAG = /^\s*(?:<\/?(?:details|div|p|ul|ol|br|hr)\b[^<>]*>\s*)*(?:<summary>.*)?$/i;
const hasContent = ({ kind, text }) => kind === 'code' ? text.trim() !== '' : (kind === 'text' || kind === 'heading') && !LAYOUT_TAG.test(text);
/** A line's own text, without its list marker, quote mark or check box. */
function contentOf({ text, start, kind }) {
    const unlisted = kind === 'text' ? text.replace(LIST_MARKER, '') : text;
    const bare = kind === 'text' ? unlisted.replace(/^\s*(?:>\s*|\[[ xX]\](?:\s+|$))?/, '') : unlisted.trimStart();
    const from = start + text.length - bare.length;
    return { text: bare.trimEnd(), start: from, end: from + bare.trimEnd().length, isTicked: /^\[x\]/i.test(unlisted) };
}
/**
 * Each list item, paragraph or code block is an item. A nested list belongs to the item above it, and a
 * sub-heading or "Run these:" to the item below. With `joinsLead`, so does any prose before the first list.
 */
function itemsOf(lines, joinsLead) {
    const items = [];
    let listIndent = Infinity;
    let previous;
    let isAdjacent = false;
    for (const line of lines) {
        if (!hasContent(line)) {
            isAdjacent = false;
            continue;
        }
        if (line.kind === 'heading')
            listIndent = Infinity;
        const indent = line.text.search(/\S/);
        const isBullet = line.kind === 'text' && LIST_MARKER.test(line.text);
        const isNested = indent > listIndent;
        const afterHeading = previous?.kind === 'heading';
        const afterLead = listIndent === Infinity && (joinsLead || afterHeading || /:[*_\s]{0,4}$/.test(previous?.text ?? ''));
        const content = contentOf(line);
        const last = line.kind === 'heading' ? undefined : items.at(-1);
        if (last && (isNested || afterLead || (isAdjacent && !isBullet))) {
            // Lines of code stay apart, or a comment would swallow the command after it.
            last.text += (line.kind === 'code' ? '\n' : afterHeading ? ' – ' : ' ') + content.text;
            last.end = content.end;
        }
        else {
            items.push(content);
        }
        if (isBullet && !isNested)
            listIndent = indent;
        [previous, isAdjacent] = [line, true];
    }
    return items;
}
/** What people put after a time or a token on its line. */
const AFTERWORD = /\s(?:[|·•—–]|by\s|\(|-\s)|<br|\\$/;
/** A time or a token, without the code marks, emphasis, quotes and remarks around it. */
function singleValue(lines, field) {
    const candidates = lines.filter((line) => line.kind !== 'heading' && hasContent(line)).map(contentOf);
    const item = candidates.find(({ text }) => !text.endsWith(':')) ?? candidates[0];
    if (!item)
        return undefined;
    const { text, start } = item;
    // An underscore may be part of a token.
    const wrapped = (field === 'updated_at' ? /^(`{1,2}|[*_]{1,2}|["'])(.*?)\1/ : /^(`{1,2}|\*{1,2}|["'])(.*?)\1/).exec(text);
    const [, open = '', value = text.split(AFTERWORD, 1).join('').trimEnd()] = wrapped ?? [];
    return { text: value, start: start + open.length, end: start + open.length + value.length };
}
function sectionValue(field, rest, below) {
    const lines = [rest, ...below];
    const nowhere = { start: rest.start, end: rest.start };
    if ((0,handoff_fields/* isSingleValue */.Yi)(field)) {
        const item = singleValue(lines, field);
        return { value: markdown_values_unescape(item?.text ?? ''), span: item ?? nowhere };
    }
    const all = itemsOf(lines, field === 'next_action');
    // In a checklist, the next action is the first that is not ticked.
    const items = field === 'next_action'
        ? all.slice(Math.max(0, all.findIndex(({ isTicked }) => !isTicked)))
        : all;
    const [first, last] = [items[0], items.at(-1)];
    if (!first || !last)
        return { value: '', span: nowhere };
    return {
        value: items.map(({ text }) => markdown_values_unescape(text)),
        span: { start: first.start, end: last.end },
        itemSpans: items,
    };
}

;// CONCATENATED MODULE: ./src/handoff/forms/markdown.ts



const BOLD_LEVEL = 7;
const BULLET_LEVEL = 8;
const BOLD_LABEL = /^( {0,3}(?:[-*+>] {1,3})?)(\*\*|__)([^*:：]{1,60}?)(?: ?[:：] ?\2|\2 ?[:：]|\2(?=\s*$))/;
/** A heading's words without numbering, emoji and emphasis. */
const bareKey = (text) => text
    .slice(0, 200)
    .replace(/\\(?=_)|[*`]/g, '')
    .replace(/^[^\p{L}]+/u, '')
    .replace(/[^\p{L}\p{N})]+$/u, '');
/** `**Updated at:** … | **Resume token:** …` is two lines. */
function splitAtLabels(line) {
    if (line.kind !== 'text' || !BOLD_LABEL.test(line.text))
        return [line];
    let start = line.start;
    return line.text
        .split(/( {0,4}(?:[|·•]|<br ?\/?>) {0,4})(?=\*\*[^*]{1,60}(?::\*\*|\*\*:))/)
        .flatMap((text, index) => {
        start += text.length;
        return index % 2 === 0 ? { ...line, text, start: start - text.length, end: start } : [];
    });
}
function labelOf(line, index, next) {
    const label = (key, length, level, weak) => ({
        index,
        key: bareKey(key),
        keySpan: { start: line.start, end: line.start + length },
        level,
        rest: { kind: 'text', text: line.text.slice(length), start: line.start + length, end: line.end },
        weak,
    });
    if (line.level !== undefined) {
        const [lead = ''] = /^[^:：]{1,60}[:：][*_]{0,2}/.exec(line.text) ?? [];
        if (lead && /[^*_]/.test(line.text.slice(lead.length)))
            return label(lead, lead.length, line.level, true);
        // A value would go after the heading's underline, if it has one.
        const end = next?.kind === 'ignored' ? next.end : line.end;
        return {
            ...label(line.text, line.text.length, line.level, false),
            rest: { kind: 'text', text: '', start: end, end },
        };
    }
    const [whole, prefix = '', , key = ''] = (line.kind === 'text' && BOLD_LABEL.exec(line.text)) || [];
    if (whole === undefined)
        return undefined;
    const inList = LIST_MARKER.test(prefix);
    return label(key, whole.length, inList ? BULLET_LEVEL : BOLD_LEVEL, inList);
}
/** The labels that start a field. Where one is named twice, a mention inside another field's text is not a repeat. */
function fieldLabels(all, frontMatter) {
    const named = all.filter(({ key }) => (0,handoff_fields/* fieldOf */._F)(key) !== undefined);
    const outermost = new Map(frontMatter.map(({ key }) => [(0,handoff_fields/* fieldOf */._F)(key), 0]));
    for (const { key, level, weak } of named) {
        if (!weak)
            outermost.set((0,handoff_fields/* fieldOf */._F)(key), Math.min(level, outermost.get((0,handoff_fields/* fieldOf */._F)(key)) ?? level));
    }
    const fields = new Set();
    let above;
    for (const label of named) {
        const level = outermost.get((0,handoff_fields/* fieldOf */._F)(label.key));
        const isInText = above !== undefined && label.level > above.level && !(0,handoff_fields/* isSingleValue */.Yi)((0,handoff_fields/* fieldOf */._F)(above.key));
        if (level === undefined || !(label.weak || (isInText && label.level > level)))
            fields.add((above = label));
    }
    return fields;
}
function sections(scanned, frontMatter) {
    const lines = scanned.flatMap(splitAtLabels);
    const all = lines.flatMap((line, index) => labelOf(line, index, lines[index + 1]) ?? []);
    const fields = fieldLabels(all, frontMatter);
    const found = [];
    let open = [];
    for (const label of all) {
        const isField = fields.has(label);
        for (const section of open)
            if (isField || label.level <= section.label.level)
                section.end = label.index;
        open = open.filter(({ end }) => end === lines.length);
        // Inside a field, a lesser label is part of its text.
        if (!isField && ((0,handoff_fields/* fieldOf */._F)(label.key) !== undefined || open.some((section) => fields.has(section.label))))
            continue;
        const section = { label, end: lines.length };
        found.push(section);
        open.push(section);
    }
    return found.map(({ label: { key, keySpan, rest, index }, end }) => ({
        key,
        keySpan,
        ...sectionValue((0,handoff_fields/* fieldOf */._F)(key), rest, lines.slice(index + 1, end)),
    }));
}
async function readMarkdown(text) {
    const block = findFrontMatter(text);
    const hasKeys = block?.bodyStart !== undefined && /^["']?\w[\w -]*["']?:/m.test(text.slice(block.start, block.end));
    if (!hasKeys)
        return { form: 'markdown', entries: sections(scanMarkdown(text), []), problems: [] };
    // The opening --- is YAML too, so reading from the start keeps the positions.
    const parsed = (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(536)]).then(__webpack_require__.bind(__webpack_require__, 1536))).readYaml(text.slice(0, block.end));
    if ('problem' in parsed)
        return parsed;
    const keys = parsed.entries ?? [];
    return { form: 'markdown', entries: [...keys, ...sections(scanMarkdown(text, block.bodyStart), keys)], problems: [] };
}


/***/ })

};
