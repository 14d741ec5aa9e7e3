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
var fields = __webpack_require__(3177);
;// CONCATENATED MODULE: ./src/handoff/forms/markdown-values.ts

const markdown_values_unescape = (text) => text.replace(/\\([!-/:-@[-`{-~])/g, '$1');
/** A line's own text, without its list marker, quote mark or check box. */
function contentOf({ text, start, kind }) {
    const bare = kind === 'code' ? text.trimStart() : text.replace(LIST_MARKER, '').replace(/^\s*(?:>\s*|\[[ xX]\](?:\s+|$))?/, '');
    const from = start + text.length - bare.length;
    return { text: bare.trimEnd(), start: from, end: from + bare.trimEnd().length };
}
/** Each list item, paragraph or code block is an item. Nested lists belong to the item above. */
function itemsOf(lines) {
    const items = [];
    let listIndent = Infinity;
    let continues = false;
    for (const line of lines) {
        if ((line.kind !== 'text' && line.kind !== 'code') || line.text.trim() === '') {
            continues = false;
            continue;
        }
        const indent = line.text.search(/\S/);
        const isBullet = line.kind === 'text' && LIST_MARKER.test(line.text);
        const content = contentOf(line);
        const last = items.at(-1);
        const isNested = indent > listIndent;
        // "Run these:" and what follows it are one item.
        if (last && (isNested || (continues && !isBullet) || (listIndent === Infinity && last.text.endsWith(':')))) {
            last.text += ` ${content.text}`;
            last.end = content.end;
        }
        else {
            items.push(content);
        }
        if (isBullet && !isNested)
            listIndent = indent;
        continues = true;
    }
    return items;
}
/** A time or a token: its first line, without the code marks, emphasis or quotes around it. */
function singleValue(lines) {
    const line = lines.find(({ kind, text }) => (kind === 'text' || kind === 'code') && text.trim() !== '');
    if (!line)
        return undefined;
    const { text, start } = contentOf(line);
    const [, open = '', inner = text] = /^(`{1,2}|\*{1,2}|"|')(.*?)\1/.exec(text) ?? [];
    const value = inner.replace(/\\$/, '');
    return { text: value, start: start + open.length, end: start + open.length + value.length };
}
function sectionValue(field, rest, below) {
    const lines = [rest, ...below];
    const nowhere = { start: rest.start, end: rest.start };
    if (field === 'updated_at' || field === 'resume_token') {
        const item = singleValue(lines);
        return { value: markdown_values_unescape(item?.text ?? ''), span: item ?? nowhere };
    }
    const items = itemsOf(lines);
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
function labelOf(line, index) {
    const label = (key, length, level, weak) => ({
        index,
        key: bareKey(key),
        keySpan: { start: line.start, end: line.start + length },
        level,
        rest: { kind: 'text', text: line.text.slice(length), start: line.start + length, end: line.end },
        weak,
    });
    if (line.level !== undefined) {
        const [lead] = /^[^:：]{1,60}[:：][*_]{0,2}(?=\s*\S)/.exec(line.text) ?? [];
        const hasValue = lead !== undefined && !/^[*_]*$/.test(line.text.slice(lead.length));
        return hasValue
            ? label(lead, lead.length, line.level, true)
            : label(line.text, line.text.length, line.level, false);
    }
    const [whole, prefix = '', , key = ''] = (line.kind === 'text' && BOLD_LABEL.exec(line.text)) || [];
    if (whole === undefined)
        return undefined;
    const inList = LIST_MARKER.test(prefix);
    return label(key, whole.length, inList ? BULLET_LEVEL : BOLD_LEVEL, inList);
}
function sections(lines, frontMatter) {
    const all = lines.flatMap((line, index) => labelOf(line, index) ?? []);
    const firm = new Set([...frontMatter, ...all.filter(({ weak }) => !weak)].map(({ key }) => (0,fields/* fieldOf */._F)(key)));
    const isField = ({ key, weak }) => (0,fields/* fieldOf */._F)(key) !== undefined && !(weak && firm.has((0,fields/* fieldOf */._F)(key)));
    const found = [];
    let open = [];
    for (const label of all) {
        const closesAll = isField(label);
        for (const section of open)
            if (closesAll || label.level <= section.label.level)
                section.end = label.index;
        open = open.filter(({ end }) => end === lines.length);
        // Inside a field, a lesser label is part of its text.
        if (!closesAll && ((0,fields/* fieldOf */._F)(label.key) !== undefined || open.some((section) => isField(section.label))))
            continue;
        const section = { label, end: lines.length };
        found.push(section);
        open.push(section);
    }
    return found.map(({ label: { key, keySpan, rest, index }, end }) => ({
        key,
        keySpan,
        ...sectionValue((0,fields/* fieldOf */._F)(key), rest, lines.slice(index + 1, end)),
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
