"use strict";
exports.id = 1178;
exports.ids = [1178,2602,7392];
exports.modules = {

/***/ 4519:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ SKILL_FILE),
/* harmony export */   p: () => (/* binding */ CONVENTIONS)
/* harmony export */ });
const row = (tool, reason, ...globs) => ({ tool, reason, globs });
/** A skill's directory counts as a whole, if it has this file. */
const SKILL_FILE = 'SKILL.md';
const skills = (directory) => `${directory}/skills/*/${SKILL_FILE}`;
const INSTRUCTIONS = 'instructions that the agent always loads';
const RULES = 'rules that the agent loads';
const ON_DEMAND = 'a skill, subagent or command, loaded on demand';
const SOURCE = 'the source from which agent files are generated';
/** The first row that matches names the tool. The scan and the table in docs/context.md are both made from this. */
const CONVENTIONS = [
    row('Ruler', SOURCE, '.ruler/**/*.md'),
    row('Rulesync', SOURCE, '.rulesync/{rules,commands,subagents,skills}/**'),
    row('APM', SOURCE, '.apm/**'),
    row('Claude Code', INSTRUCTIONS, '**/CLAUDE.md', '**/CLAUDE.local.md'),
    row('Claude Code', RULES, '**/.claude/rules/**/*.md'),
    row('Claude Code', ON_DEMAND, skills('.claude'), '.claude/{agents,commands}/**'),
    row('Cursor', RULES, '**/.cursor/rules/**/*.mdc', '**/.cursor/rules/*/RULE.md', '.cursorrules', '**/.cursor/BUGBOT.md'),
    row('Cursor', ON_DEMAND, skills('.cursor'), '.cursor/{agents,commands}/**'),
    row('GitHub Copilot', INSTRUCTIONS, '.github/copilot-instructions.md', '.github/instructions/**/*.instructions.md'),
    row('GitHub Copilot', ON_DEMAND, skills('.github'), '.github/{agents,chatmodes}/**', '.github/prompts/*.prompt.md'),
    row('Codex', INSTRUCTIONS, '**/AGENTS.override.md'),
    row('Codex', ON_DEMAND, skills('.codex'), '.codex/agents/**'),
    row('Gemini', INSTRUCTIONS, '**/GEMINI.md', '.gemini/styleguide.md'),
    row('Gemini', ON_DEMAND, skills('.gemini'), '.gemini/commands/**/*.toml'),
    row('Antigravity', RULES, '.agents/rules/*.md', '.agent/rules/*.md'),
    row('Antigravity', ON_DEMAND, skills('.agent')),
    row('Windsurf', RULES, '**/.windsurf/rules/*.md', '**/.windsurfrules'),
    row('Windsurf', ON_DEMAND, skills('.windsurf'), '.windsurf/workflows/**'),
    row('Devin', RULES, '**/.devin/rules/*.md'),
    row('Devin', ON_DEMAND, skills('.devin'), '.devin/agents/**'),
    row('Cline', RULES, '.clinerules', '.clinerules/**'),
    row('Cline', ON_DEMAND, skills('.cline'), '.cline/agents/**'),
    row('Roo Code', RULES, '.roo/{rules,rules-*}/**', '.roomodes', '.roorules', '.roorules-*'),
    row('Roo Code', ON_DEMAND, skills('.roo'), '.roo/commands/**'),
    row('Kilo Code', RULES, '.kilo/rules/*.md', '.kilocode/rules/**'),
    row('Kilo Code', ON_DEMAND, skills('.kilo'), '.kilo/{agents,commands}/**'),
    row('Kiro', RULES, '.kiro/steering/*.md'),
    row('Kiro', ON_DEMAND, skills('.kiro'), '.kiro/{agents,prompts}/**'),
    row('Amazon Q', RULES, '.amazonq/rules/*.md', 'AmazonQ.md'),
    row('Junie', INSTRUCTIONS, '.junie/{AGENTS,guidelines}.md', '.junie/guidelines/**'),
    row('Junie', ON_DEMAND, skills('.junie'), '.junie/{agents,commands}/**'),
    row('JetBrains AI', RULES, '.aiassistant/rules/*.md'),
    row('Continue', RULES, '.continue/rules/*.md', '.continuerules'),
    row('Augment', RULES, '.augment/rules/*.md', '.augment-guidelines'),
    row('Augment', ON_DEMAND, skills('.augment'), '.augment/{agents,commands}/**'),
    row('Zed', RULES, '.rules'),
    row('Warp', INSTRUCTIONS, '**/WARP.md'),
    row('Warp', ON_DEMAND, skills('.warp')),
    row('Goose', INSTRUCTIONS, '**/.goosehints'),
    row('Goose', ON_DEMAND, skills('.goose')),
    row('OpenHands', ON_DEMAND, '.openhands/{microagents,skills}/**'),
    row('opencode', ON_DEMAND, skills('.opencode'), '.opencode/{skill,agents,commands}/**'),
    row('Qwen Code', INSTRUCTIONS, '**/QWEN.md', '**/.qwen/QWEN.local.md', '**/.qwen/rules/**'),
    row('Qwen Code', ON_DEMAND, skills('.qwen'), '.qwen/{agents,commands}/**'),
    row('Factory', ON_DEMAND, skills('.factory'), '.factory/{droids,commands}/**'),
    row('Crush', INSTRUCTIONS, 'CRUSH.md'),
    row('Firebase Studio', RULES, '.idx/airules.md'),
    row('Trae', RULES, '.trae/rules/*.md'),
    row('Firebender', RULES, 'firebender.json'),
    row('Replit', INSTRUCTIONS, 'replit.md'),
    row('Reasonix', INSTRUCTIONS, 'REASONIX.md'),
    row('Grok', RULES, '.grok/rules/*.md'),
    row('Grok', ON_DEMAND, skills('.grok')),
    row('Pi', INSTRUCTIONS, '.pi/APPEND_SYSTEM.md'),
    row('Pi', ON_DEMAND, skills('.pi')),
    row('Vibe', ON_DEMAND, skills('.vibe')),
    row('Kimi Code', INSTRUCTIONS, '.kimi-code/AGENTS.md'),
    row('Deep Agents', INSTRUCTIONS, '.deepagents/AGENTS.md'),
    row('Rovo Dev', INSTRUCTIONS, '.rovodev/AGENTS.md'),
    row('Rovo Dev', ON_DEMAND, skills('.rovodev')),
    row('Tessl', 'project or tile configuration', '**/tessl.json', '**/tile.json', '**/.tessl-plugin/plugin.json'),
    row('AGENTS.md standard', INSTRUCTIONS, '**/AGENTS.md', 'AGENT.md', 'AGENTS.local.md'),
    row('AGENTS.md standard', ON_DEMAND, '.agents/{skills,agents,commands,workflows}/**'),
    { ...row('Continue', RULES, '**/rules.md'), needs: '.continue' },
];


/***/ }),

/***/ 1178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkHealth: () => (/* binding */ checkHealth)
});

// EXTERNAL MODULE: ./src/core/selection.ts
var core_selection = __webpack_require__(6745);
// EXTERNAL MODULE: ./src/context/rules.ts
var rules = __webpack_require__(7392);
// EXTERNAL MODULE: ./src/context/scan.ts
var scan = __webpack_require__(2602);
// EXTERNAL MODULE: ./src/core/paths.ts
var core_paths = __webpack_require__(6107);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/context/health/budgets.ts



const CODEX_BYTES = 32_768;
const WINDSURF_CHARACTERS = 12_000;
const windsurfBudget = ({ path, text }) => {
    const length = /(?:^|\/)\.(?:windsurf|devin)\/rules\/|\.windsurfrules$/.test(path) ? Array.from(text).length : 0;
    if (length <= WINDSURF_CHARACTERS)
        return [];
    const message = `the rule has ${(0,core_text/* grouped */.zD)(length)} characters; Windsurf reads ${(0,core_text/* grouped */.zD)(WINDSURF_CHARACTERS)}`;
    return [{ rule: rules.CONTEXT_RULES.overBudget, message }];
};
/** Codex joins one file from each directory, root first. The deepest file that `isHeard` accepts is told. */
async function chainBudget(contextPaths, tree, isHeard) {
    const problems = new Map();
    const paths = contextPaths.filter((path) => /(?:^|\/)AGENTS(?:\.override)?\.md$/.test(path));
    if (!paths.some(isHeard))
        return problems;
    // In sorted order an override comes after the file that it replaces.
    const files = new Map((await tree.read(paths)).map((file) => [(0,core_paths/* directoryOf */.jt)(file.path), file]));
    for (const leaf of files.values()) {
        const chain = ['', ...(0,core_paths/* ancestorsOf */.Gw)(leaf.path)].flatMap((directory) => files.get(directory) ?? []);
        const total = chain.reduce((sum, { size }) => sum + size, 0);
        const isFirstOver = total > CODEX_BYTES &&
            (total - leaf.size <= CODEX_BYTES || !chain.slice(0, -1).some(({ path }) => isHeard(path)));
        const told = isFirstOver && chain.findLast(({ path }) => isHeard(path));
        if (!told || problems.has(told.path))
            continue;
        const what = chain.length > 1
            ? `the ${chain.length} AGENTS.md files from the root down to ${JSON.stringify((0,core_paths/* directoryOf */.jt)(leaf.path))} have`
            : 'the file has';
        const message = `${what} ${(0,core_text/* grouped */.zD)(total)} bytes; by default Codex reads ${(0,core_text/* grouped */.zD)(CODEX_BYTES)}`;
        problems.set(told.path, { rule: rules.CONTEXT_RULES.overBudget, message });
    }
    return problems;
}

// EXTERNAL MODULE: ./src/core/markdown.ts
var markdown = __webpack_require__(6706);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(5478);
// EXTERNAL MODULE: ./src/core/encoding.ts
var encoding = __webpack_require__(3590);
// EXTERNAL MODULE: ./src/core/snapshot.ts
var core_snapshot = __webpack_require__(2091);
// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(6419);
;// CONCATENATED MODULE: ./src/context/health/tree.ts





function createTree(entries, snapshot, isIgnored) {
    const kinds = new Map(entries.map(({ path, kind }) => [path, kind]));
    const directories = (0,collections/* lazy */.RZ)(() => new Set(['', ...entries.flatMap(({ path }) => (0,core_paths/* ancestorsOf */.Gw)(path))]));
    return {
        paths: [...kinds.keys()],
        kindOf: (path) => kinds.get(path) ?? (directories().has(path) ? 'directory' : undefined),
        isIgnored,
        async read(paths) {
            const files = [];
            const requests = paths.map((path) => ({ path, maxBytes: limits/* MAX_TEXT_BYTES */.$D }));
            for await (const [{ path }, content] of (0,core_snapshot/* readEach */.e2)(snapshot, requests)) {
                if (!(0,core_snapshot/* isBlob */.qf)(content))
                    continue;
                const text = content.size > limits/* MAX_TEXT_BYTES */.$D ? '' : (0,encoding/* decode */.D)(content.bytes).text;
                files.push({ path, kind: kinds.get(path) ?? 'file', text, size: content.size });
            }
            return files;
        },
    };
}
/** Whether a path may exist on a user's disk: it is here, or behind a link, or in a cache, or ignored by git. */
async function mayExist(path, tree) {
    if (tree.kindOf(path) !== undefined || /(?:^|\/)(?:\.tessl|node_modules)\/|\.local\./.test(path))
        return true;
    const isBehindLink = (0,core_paths/* ancestorsOf */.Gw)(path).some((above) => /^(?:symlink|submodule)$/.test(tree.kindOf(above) ?? ''));
    return isBehindLink || tree.isIgnored(path);
}

;// CONCATENATED MODULE: ./src/context/health/links.ts




const brokenSymlink = async (file, tree) => {
    if (file.kind !== 'symlink' || (0,core_paths/* baseName */.Fl)(file.path).startsWith('tessl__'))
        return [];
    const rule = rules.CONTEXT_RULES.brokenSymlink;
    const visited = new Set();
    for (let link = file; link;) {
        if (visited.has(link.path))
            return [{ rule, message: 'this symbolic link leads back to itself' }];
        visited.add(link.path);
        // The target is not trimmed: a stray line end is the usual cause.
        const target = (0,core_paths/* resolveWithin */.s5)((0,core_paths/* directoryOf */.jt)(link.path), link.text);
        if (target === undefined)
            return [];
        if (!(await mayExist(target, tree))) {
            return [{ rule, message: `this symbolic link points at ${(0,core_text/* mention */.lE)(target.slice(0, 200))}, which does not exist` }];
        }
        [link] = tree.kindOf(target) === 'symlink' ? await tree.read([target]) : [];
    }
    return [];
};
/** The file that a regular file names as its whole text. */
function namedTarget({ path, kind, text }) {
    const name = text.trim();
    return kind === 'file' && /^[\w./-]{1,200}$/.test(name) ? (0,core_paths/* resolveWithin */.s5)((0,core_paths/* directoryOf */.jt)(path), name) : undefined;
}
const symlinkAsText = (file, tree) => {
    const target = namedTarget(file);
    if (!target || target === file.path || tree.kindOf(target) === undefined)
        return [];
    const message = `its whole text is the name of ${(0,core_text/* mention */.lE)(target)}: a symbolic link that was saved as a plain file`;
    return [{ rule: rules.CONTEXT_RULES.symlinkAsText, message, at: { start: 0, end: file.text.trimEnd().length } }];
};

;// CONCATENATED MODULE: ./src/context/health/imports.ts






const CAN_IMPORT = /(?:^|\/)(?:CLAUDE|AGENTS|GEMINI|QWEN)(?:\.\w+)?\.md$|(?:^|\/)\.claude\/rules\/.*\.md$/;
/** Anything else after an @ may be a person, an npm scope or a decorator. */
const LOOKS_LIKE_PATH = /^\.\.?\/|\.(?:mdc?|txt)$|^[\w.-]+\.(?:json|ya?ml|toml)$/;
function importsOf({ path, text }, tree) {
    const isInDirectory = (written) => /\/.*\.\w+$/.test(written) &&
        !written.startsWith('/') &&
        tree.kindOf((0,core_paths/* resolveWithin */.s5)((0,core_paths/* directoryOf */.jt)(path), written.split('/', 1).join('')) ?? '/') === 'directory';
    if (!text.includes('@'))
        return [];
    return (0,markdown/* scanMarkdown */.N2)(text).flatMap((line) => {
        // An indented or quoted line may be code.
        const mayBeCode = /^(?: {4}|\t|\s*>)/.test(line.text) && !markdown/* LIST_MARKER */.mU.test(line.text);
        if ((line.kind !== 'text' && line.kind !== 'heading') || mayBeCode)
            return [];
        const prose = line.text.replace(/``.{0,500}?``|`[^`]{0,500}`/g, (code) => ' '.repeat(code.length));
        return [...prose.matchAll(/(?<!\S)@((?:\\ |\S){1,300})/g)].flatMap(({ 0: whole, 1: word = '', index }) => {
            const written = word.replace(/#.*|[.,:;!?)*_]+$/, '').replaceAll('\\ ', ' ');
            if (!(LOOKS_LIKE_PATH.test(written) || isInDirectory(written)) || /^~|[*<>{}[\]$]/.test(written))
                return [];
            const at = { start: line.start + index, end: line.start + index + whole.length };
            return {
                written,
                target: (0,core_paths/* resolveWithin */.s5)((0,core_paths/* directoryOf */.jt)(path), written),
                at,
                trailing: /^[^#]*([:,])$/.exec(word)?.[1],
            };
        });
    });
}
/** More than this in one file is not a list of imports. */
const MAX_IMPORTS = 200;
const deadImport = async (file, tree) => {
    if (file.kind !== 'file' || !CAN_IMPORT.test(file.path))
        return [];
    const rule = rules.CONTEXT_RULES.deadImport;
    const problems = [];
    for (const { written, target, at, trailing } of importsOf(file, tree).slice(0, MAX_IMPORTS)) {
        if (target === undefined)
            continue;
        if (!(await mayExist(target, tree))) {
            const hint = tree.kindOf(written) ? `; an import is relative to the file that it is in, not to the root` : '';
            problems.push({ rule, message: `imports ${(0,core_text/* quote */.hD)(written)}, which does not exist${hint}`, at });
        }
        else if (trailing) {
            const message = `the "${trailing}" after the import of ${(0,core_text/* quote */.hD)(written)} is read as part of the path`;
            problems.push({ rule, message, at, recovery: 'Put a space after the import in {file}.' });
        }
    }
    return problems;
};
/** Claude Code follows imports this far. */
const MAX_HOPS = 4;
async function reaches(start, wanted, tree) {
    let files = [start];
    for (let hop = 0; hop < MAX_HOPS; hop += 1) {
        const targets = new Set(files.flatMap((file) => [namedTarget(file), ...importsOf(file, tree).map(({ target }) => target)]));
        if (targets.has(wanted))
            return true;
        files = await tree.read([...targets]
            .flatMap((path) => (path?.endsWith('.md') && tree.kindOf(path) === 'file' ? path : []))
            .slice(0, MAX_IMPORTS));
    }
    return false;
}
const shadowedAgents = async (file, tree) => {
    if (file.kind !== 'file' || (0,core_paths/* baseName */.Fl)(file.path) !== 'CLAUDE.md')
        return [];
    const sibling = file.path.replace(/CLAUDE\.md$/, 'AGENTS.md');
    const [agents] = tree.kindOf(sibling) === 'file' ? await tree.read([sibling]) : [];
    if (!agents || agents.text.trim() === '' || agents.text === file.text)
        return [];
    if ((await reaches(file, agents.path, tree)) || (await reaches(agents, file.path, tree)))
        return [];
    const hint = /\]\((?:\.\/)?AGENTS\.md\)/.test(file.text) ? '; a Markdown link is not an import' : '';
    const message = `Claude Code reads this file in place of the AGENTS.md beside it, which it does not import${hint}`;
    return [{ rule: rules.CONTEXT_RULES.shadowedAgents, message }];
};

// EXTERNAL MODULE: ./src/context/conventions.ts
var conventions = __webpack_require__(4519);
;// CONCATENATED MODULE: ./src/context/health/names.ts



const ROOT_NAMES = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'];
function intendedName(path) {
    const name = (0,core_paths/* baseName */.Fl)(path);
    if (/^readme\./i.test(name))
        return undefined;
    if (/(?:^|\/)\.cursor\/rules\/.*\.md$/.test(path))
        return [`${name}c`, 'Cursor loads only .mdc files from .cursor/rules'];
    if (/^\.[\w-]+\/skills\/[^/]+\/skill\.md$/i.test(path) && name !== conventions/* SKILL_FILE */.L)
        return [conventions/* SKILL_FILE */.L, `a skill's file is ${conventions/* SKILL_FILE */.L}`];
    if (/^\.github\/instructions\/.*\.md$/.test(path)) {
        return [name.replace(/\.md$/, '.instructions.md'), 'Copilot loads only files that end in .instructions.md'];
    }
    // Elsewhere, agents.md is as likely to be a page of the docs.
    const cased = ROOT_NAMES.find((each) => each.toLowerCase() === path.toLowerCase() && each !== path);
    return cased ? [cased, `where case matters, agents look only for ${cased}`] : undefined;
}
/** For a file that is not context, but was meant to be. */
function misnamed(path, tree) {
    const [name, why] = intendedName(path) ?? [];
    const isBeside = (sibling) => tree.kindOf((0,core_paths/* siblingOf */.SS)(path, sibling)) !== undefined;
    // A rule that is a directory may have other pages in it.
    if (!name || isBeside(name) || isBeside('RULE.md'))
        return undefined;
    return {
        rule: rules.CONTEXT_RULES.misnamed,
        message: `no agent loads this file: ${why ?? ''}`,
        rename: name,
    };
}

// EXTERNAL MODULE: ./src/core/lines.ts
var lines = __webpack_require__(9532);
;// CONCATENATED MODULE: ./src/context/health/scoped-rules.ts




/** Read by lines and never as YAML: Cursor's documented unquoted globs are not valid YAML. */
function settingsOf(text) {
    const settings = new Map();
    const block = (0,markdown/* findFrontMatter */.uk)(text);
    if (block?.bodyStart === undefined)
        return settings;
    let last;
    for (const line of (0,lines/* linesOf */.Dx)(text.slice(0, block.end), block.start)) {
        const content = line.text.replace(/\s#.*/, '').trim();
        const [, key, value = ''] = /^(\w[\w.-]*):(.*)/.exec(content) ?? [];
        if (key && line.text.startsWith(key))
            settings.set(key, (last = { value: value.trim(), at: line }));
        else if (last && content !== '' && !content.startsWith('#'))
            last.value += `,${content.replace(/^- /, '')}`;
    }
    return settings;
}
const ruleFrontMatter = ({ path, kind, text }) => {
    if (kind !== 'file')
        return [];
    const settings = settingsOf(text);
    const globs = settings.get('globs');
    if (/(?:^|\/)\.claude\/rules\//.test(path) && globs && !settings.has('paths')) {
        return [
            {
                rule: rules.CONTEXT_RULES.wrongScopeKey,
                message: "globs is Cursor's key; Claude Code scopes a rule with paths",
                at: globs.at,
            },
        ];
    }
    if (!path.endsWith('.mdc'))
        return [];
    const rule = rules.CONTEXT_RULES.mdcFrontMatter;
    const block = (0,markdown/* findFrontMatter */.uk)(text);
    if (block && block.bodyStart === undefined)
        return [{ rule, message: 'the front matter is never closed with ---', at: { start: 0, end: 3 } }];
    const always = settings.get('alwaysApply');
    if (!always || /^(?:true|false|)$/i.test(always.value))
        return [];
    return [
        { rule, message: `alwaysApply is ${(0,core_text/* quote */.hD)(always.value)}; expected true or false, with no quotes`, at: always.at },
    ];
};
function splitGlobs(list) {
    const parts = list.replace(/^\[|\]$/g, '').match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
    return parts
        .map((part) => part
        .trim()
        .replace(/^["']|["']$/g, '')
        .trim())
        .filter((glob) => !/^(?:|null|~|[[\]>|-]+|!.*)$/.test(glob));
}
const MAX_LIST_LENGTH = 2000;
/** Matching time grows with the power of the stars in one name. */
const isCheap = (glob) => !/(?:\*[^*/]+){5}|(?:\*\*.*){5}|[+*@?!]\(|\.\.\d/.test(glob);
const unmatchedGlobs = async ({ path, kind, text }, tree) => {
    const isRule = /(?:^|\/)\.[\w-]+\/(?:rules|instructions|steering)\/|^\.clinerules\//.test(path);
    if (kind !== 'file' || !isRule)
        return [];
    const settings = settingsOf(text);
    const scope = ['paths', 'applyTo', 'globs', 'fileMatchPattern'].map((key) => settings.get(key)).find(Boolean);
    const isAlwaysOn = /^true$/i.test(settings.get('alwaysApply')?.value ?? '') || settings.get('trigger')?.value === 'always_on';
    const globs = scope && !isAlwaysOn && scope.value.length <= MAX_LIST_LENGTH ? splitGlobs(scope.value) : [];
    if (!scope || globs.length === 0 || !globs.every(isCheap))
        return [];
    // Tools differ on what a glob is relative to, so a match at any depth counts.
    const matches = (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(8684)]).then(__webpack_require__.bind(__webpack_require__, 8684))).compileGlobs(globs.map((glob) => `**/${glob.replace(/^\.?\//, '').replace(/\\?([()])/g, '[$1]')}`));
    if (tree.paths.some((each) => matches(each)))
        return [];
    return [
        {
            rule: rules.CONTEXT_RULES.unmatchedGlobs,
            message: `no file matches ${(0,core_text/* quote */.hD)(globs.join(', '))}, so this rule never loads`,
            at: scope.at,
        },
    ];
};

;// CONCATENATED MODULE: ./src/context/health/skills.ts






const MAX_DESCRIPTION = 1024;
const FIRST_LINE = { start: 0, end: 3 };
function metadataProblems(text, values) {
    const rule = rules.CONTEXT_RULES.skillMetadata;
    const missing = ['name', 'description'].filter((key) => (values[key] ?? '') === '');
    const problems = missing.map((key) => ({
        rule,
        message: `the front matter has no ${key}`,
        at: FIRST_LINE,
    }));
    const length = typeof values.description === 'string' ? Array.from(values.description.trim()).length : 0;
    if (length <= MAX_DESCRIPTION)
        return problems;
    const start = Math.max(0, text.search(/^description/m));
    const message = `the description has ${(0,core_text/* grouped */.zD)(length)} characters; the limit is ${(0,core_text/* grouped */.zD)(MAX_DESCRIPTION)}`;
    return [...problems, { rule, message, at: { start, end: start + 'description'.length } }];
}
const skillHealth = async ({ path, kind, text, size }) => {
    const isSkill = (0,core_paths/* baseName */.Fl)(path) === conventions/* SKILL_FILE */.L && /\/skills?\/[^/]+\/[^/]+$/.test(path);
    if (kind !== 'file' || !isSkill || (text === '' && size > 3))
        return [];
    const broken = (message, at = FIRST_LINE) => [
        { rule: rules.CONTEXT_RULES.skillFrontMatter, message, at },
    ];
    const block = (0,markdown/* findFrontMatter */.uk)(text);
    if (!block)
        return broken(/^---\s*?^\w+:/m.test(text) ? 'the front matter is not the first thing in the file' : 'there is no front matter');
    if (block.bodyStart === undefined)
        return broken('the front matter is never closed with ---');
    const parsed = (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1076)]).then(__webpack_require__.bind(__webpack_require__, 1076))).parseYaml(text.slice(0, block.end));
    if ('problem' in parsed)
        return broken(`the front matter is ${parsed.problem.message}`, parsed.problem.at);
    return metadataProblems(text, (0,collections/* isRecord */.u4)(parsed.value) ? parsed.value : {});
};

;// CONCATENATED MODULE: ./src/context/health/index.ts










/** The rules that deleting another file can break. */
const POINTER_RULES = [brokenSymlink, deadImport, unmatchedGlobs];
const ALL_RULES = [
    ...POINTER_RULES,
    symlinkAsText,
    skillHealth,
    ruleFrontMatter,
    windsurfBudget,
    shadowedAgents,
];
async function apply(rules, file, tree) {
    const problems = [];
    for (const rule of rules)
        problems.push(...(await rule(file, tree)));
    return problems;
}
/** What is wrong now and was not while the deleted files were there. */
async function newlyBroken(file, tree, earlier) {
    const problems = await apply(POINTER_RULES, file, tree);
    const old = new Set(problems.length > 0 ? (await apply(POINTER_RULES, file, earlier)).map(({ message }) => message) : []);
    return problems.filter(({ message }) => !old.has(message));
}
const outcome = (path, problems, text) => ({
    path,
    kind: 'context',
    label: 'context file',
    text,
    checks: [{ name: 'health', detail: 'agents can load it', problems }],
});
function cacheNotice(touched, context) {
    const isCached = (path) => /^\.tessl\/(?:plugins|tiles)\//.test(path);
    const cached = [...touched].find(isCached);
    if (cached === undefined || [...context].some(isCached))
        return [];
    const message = "Tessl's cache is committed and is not counted as context; context.include in the config can add it";
    return [outcome('.tessl', [{ rule: rules.CONTEXT_RULES.tesslCache, message }])];
}
/** A change hears only of the files that it touched, and of those that point at something it deleted. */
async function checkHealth(run, targets) {
    const { snapshot, selection, config, clone } = run;
    const entries = await snapshot.list();
    const isIgnored = async (path) => (await clone?.isIgnored(path)) ?? false;
    const tree = createTree(entries, snapshot, isIgnored);
    const gone = snapshot.deleted.map((path) => ({ path, kind: 'file' }));
    const earlier = gone.length > 0 ? createTree([...entries, ...gone], snapshot, isIgnored) : undefined;
    const context = new Set((0,scan.scanContext)(entries, run).map(({ path }) => path));
    const touched = new Set(targets.map(({ path }) => path));
    const isGuidance = (path) => /\.mdc?$|rules$|hints$/.test(path) || tree.kindOf(path) === 'symlink';
    const subjects = [...context].filter((path) => isGuidance(path) && !(0,core_selection/* foreignDirectory */.u)(path) && (earlier ?? touched.has(path)));
    const overBudget = await chainBudget([...context], tree, (path) => touched.has(path));
    const outcomes = cacheNotice(touched, context);
    for (const file of await tree.read(subjects)) {
        const problems = earlier && !touched.has(file.path) ? await newlyBroken(file, tree, earlier) : await apply(ALL_RULES, file, tree);
        outcomes.push(outcome(file.path, problems.concat(overBudget.get(file.path) ?? []), file.text));
    }
    const isExcluded = selection.matcher(config.context.exclude);
    for (const path of touched) {
        const problem = (!context.has(path) || path.endsWith('/skill.md')) && misnamed(path, tree);
        if (problem && !(0,scan/* isOutOfReach */.H)(path) && !selection.isIgnored(path) && !isExcluded(path))
            outcomes.push(outcome(path, [problem]));
    }
    return outcomes;
}


/***/ }),

/***/ 7392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CONTEXT_RULES: () => (/* binding */ CONTEXT_RULES)
/* harmony export */ });
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1961);

const AGENTS = { 'AGENTS.md': '# Rules\n' };
const beside = (files, example) => ({
    ...example,
    files: { ...files, ...example.files },
});
const linkTo = (target) => ({
    shown: `CLAUDE.md -> ${target}`,
    files: AGENTS,
    symlinks: { 'CLAUDE.md': target },
});
const claude = (text) => beside(AGENTS, (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .fileExample */ .V)('CLAUDE.md', text));
const skill = (lines) => (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .fileExample */ .V)('.claude/skills/review/SKILL.md', `---\n${lines}\n---\n`);
const goodSkill = () => skill('name: review\ndescription: "Reviews code: style and logic"');
const scoped = (path, line) => beside({ 'src/a.ts': '' }, (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .fileExample */ .V)(path, `---\n${line}\n---\n`));
const cursor = (line) => scoped('.cursor/rules/types.mdc', line);
const CONTEXT_RULES = {
    brokenSymlink: {
        id: 'context/broken-symlink',
        severity: 'warning',
        reason: 'An agent skips a link that leads nowhere, without a word.',
        recovery: 'Point {file} at a file that exists, or delete it.',
        bad: () => linkTo('docs/AGENTS.md'),
        good: () => linkTo('AGENTS.md'),
    },
    symlinkAsText: {
        id: 'context/symlink-as-text',
        severity: 'warning',
        reason: "A link that was copied or committed as a plain file gives the agent a file's name in place of its guidance.",
        recovery: 'Make {file} a symbolic link again, or put @ before the name to import it.',
        bad: () => claude('AGENTS.md'),
        good: () => claude('@AGENTS.md'),
    },
    skillFrontMatter: {
        id: 'context/skill-front-matter',
        severity: 'warning',
        reason: 'Most loaders drop a skill unless it opens with closed, valid YAML front matter. Claude Code is more lenient, which hides the fault.',
        recovery: 'Start {file} with YAML between two --- lines, and quote any value that contains a colon.',
        bad: () => skill('name: review\ndescription: Reviews code: style and logic'),
        good: goodSkill,
    },
    skillMetadata: {
        id: 'context/skill-metadata',
        severity: 'warning',
        reason: 'An agent picks a skill by its name and description, and loaders refuse a description over 1,024 characters.',
        recovery: 'Give {file} a name, and a description of at most 1,024 characters.',
        bad: () => skill('name: review'),
        good: goodSkill,
    },
    deadImport: {
        id: 'context/dead-import',
        severity: 'warning',
        reason: 'An @import that names no file, or has a colon or comma stuck to it, loads nothing.',
        recovery: 'Correct or remove the import in {file}. If it is not meant as one, put it in backticks.',
        bad: () => claude('@AGENTS.md\nSee @docs/missing.md'),
        good: () => claude('@AGENTS.md\nAsk @octocat'),
    },
    misnamed: {
        id: 'context/misnamed',
        severity: 'warning',
        reason: 'Agents match names exactly, so a wrong extension or case means that the file is never loaded.',
        recovery: 'Rename {file} to the name that its tool loads.',
        bad: () => (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .fileExample */ .V)('.cursor/rules/style.md', '# Style\n'),
        good: () => (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .fileExample */ .V)('.cursor/rules/style.mdc', '# Style\n'),
    },
    mdcFrontMatter: {
        id: 'context/mdc-front-matter',
        severity: 'warning',
        reason: 'Cursor cannot tell when to apply a rule whose front matter is unclosed, or whose alwaysApply is not true or false.',
        recovery: 'Close the front matter of {file} with ---, and set alwaysApply to true or false.',
        bad: () => cursor('alwaysApply: always'),
        good: () => cursor('globs: **/*.ts\nalwaysApply: false'),
    },
    wrongScopeKey: {
        id: 'context/wrong-scope-key',
        severity: 'warning',
        reason: "Claude Code ignores Cursor's globs key, so the rule is loaded for every file.",
        recovery: 'Rename globs to paths in {file}.',
        bad: () => scoped('.claude/rules/types.md', 'globs: src/**'),
        good: () => scoped('.claude/rules/types.md', 'paths: src/**'),
    },
    overBudget: {
        id: 'context/over-budget',
        severity: 'warning',
        reason: 'Codex cuts the AGENTS.md files from root to leaf at 32,768 bytes by default, and Windsurf cuts a rule at 12,000 characters.',
        recovery: 'Shorten {file}, and move detail to files that the agent opens when it needs them.',
        bad: () => (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .fileExample */ .V)('AGENTS.md', 'x'.repeat(32_769), 'AGENTS.md, 32,769 bytes'),
        good: () => (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .fileExample */ .V)('AGENTS.md', 'x'.repeat(32_768), 'AGENTS.md, 32,768 bytes'),
    },
    shadowedAgents: {
        id: 'context/agents-not-imported',
        severity: 'notice',
        reason: 'Claude Code reads AGENTS.md only where there is no CLAUDE.md. That may be what you want.',
        recovery: 'Add a line @AGENTS.md to {file} if Claude Code should read both.',
        bad: () => claude('See [AGENTS.md](AGENTS.md)'),
        good: () => claude('@AGENTS.md'),
    },
    unmatchedGlobs: {
        id: 'context/unmatched-globs',
        severity: 'notice',
        reason: 'A rule that is scoped to files which do not exist is never loaded.',
        recovery: 'Correct the globs in {file}, or delete the rule.',
        bad: () => cursor('globs: lib/**/*.py'),
        good: () => cursor('globs: src/**/*.ts'),
    },
    tesslCache: {
        id: 'context/tessl-cache',
        severity: 'notice',
        reason: ".tessl/ is Tessl's cache, so it is left out of the context. A committed cache stays in a scenario's baseline.",
        recovery: 'To strip it too, add ".tessl/**" to context.include in .handoff-gate.json.',
        bad: () => (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .fileExample */ .V)('.tessl/plugins/acme/style/tile.json', '{}'),
        good: () => (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .fileExample */ .V)('tessl.json', '{}'),
    },
};


/***/ }),

/***/ 2602:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CONTEXT_WILDCARDS: () => (/* binding */ CONTEXT_WILDCARDS),
/* harmony export */   H: () => (/* binding */ isOutOfReach),
/* harmony export */   scanContext: () => (/* binding */ scanContext)
/* harmony export */ });
/* unused harmony export mayBeContext */
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5478);
/* harmony import */ var _core_selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6745);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4519);




const GLOB_TOKENS = {
    '**/': '(?:.+/)?',
    '**': '.+',
    '*': '[^/]*',
    '{': '(?:',
    '}': ')',
    ',': '|',
    '.': '\\.',
};
/** The table's globs use so little syntax that a commit need not load a glob library for them. */
const globSource = (glob) => glob.replace(/\*\*\/|\*\*|[*{},.]/g, (token) => GLOB_TOKENS[token] ?? token);
const patterns = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => _conventions_js__WEBPACK_IMPORTED_MODULE_1__/* .CONVENTIONS */ .p.map((convention) => ({
    convention,
    pattern: new RegExp(`^(?:${convention.globs.map(globSource).join('|')})$`, 's'),
})));
/** The file names that are context outside any dot directory. */
const PLAIN_NAMES = _conventions_js__WEBPACK_IMPORTED_MODULE_1__/* .CONVENTIONS */ .p.flatMap(({ globs }) => globs.map((glob) => glob.replace('**/', ''))).filter((glob) => !glob.startsWith('.'));
/** Wildcards that every path of a convention matches. Listing only these is much faster in a large repository. */
const CONTEXT_WILDCARDS = ['.*', '*/.*', ...PLAIN_NAMES.map((name) => `*${name}`)];
const MAY_BE_CONTEXT = new RegExp(`(?:^|/)(?:\\.|(?:${PLAIN_NAMES.map(globSource).join('|')})$)`);
const mayBeContext = (path) => MAY_BE_CONTEXT.test(path);
/** A skill may have fixtures of its own, so only the way to the agent's directory is judged. Root assets are shipped templates. */
function isOutOfReach(path) {
    const agentDirectory = /^\.[\w-]+\/skills\//.test(path) && !/^\.tessl\/|\/node_modules\//.test(path);
    return !agentDirectory && ((0,_core_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .foreignDirectory */ .u)(path) !== undefined || path.startsWith('assets/'));
}
function conventionFinder(entries) {
    const paths = new Set(entries.map(({ path }) => path));
    const usable = patterns().filter(({ convention: { needs } }) => !needs || entries.some(({ path }) => path.startsWith(`${needs}/`)));
    const matching = (path) => usable.find(({ pattern }) => pattern.test(path))?.convention;
    return ({ path, kind }) => {
        const skill = /^\.[\w-]+\/skills\/[^/]+\//.exec(path)?.[0].concat(_conventions_js__WEBPACK_IMPORTED_MODULE_1__/* .SKILL_FILE */ .L);
        const found = (skill && paths.has(skill) ? matching(skill) : undefined) ?? matching(path);
        if (found || kind !== 'symlink')
            return found;
        // A link that stands for a directory of rules or skills.
        return [_conventions_js__WEBPACK_IMPORTED_MODULE_1__/* .SKILL_FILE */ .L, `a/${_conventions_js__WEBPACK_IMPORTED_MODULE_1__/* .SKILL_FILE */ .L}`, 'a.md', 'a.mdc']
            .map((inside) => matching(`${path}/${inside}`))
            .find(Boolean);
    };
}
const INCLUDED = { tool: 'Config', reason: 'matches context.include' };
function scanContext(entries, settings) {
    const matcher = (key) => settings?.selection.matcher(settings.config.context[key]) ?? (() => false);
    const [isIncluded, isExcluded] = [matcher('include'), matcher('exclude')];
    const possible = entries.filter(({ path, kind }) => kind !== 'submodule' && (mayBeContext(path) || isIncluded(path)));
    if (possible.length === 0)
        return [];
    const conventionOf = conventionFinder(possible);
    return possible
        .flatMap((entry) => {
        const { path } = entry;
        const inReach = !isOutOfReach(path) && !settings?.selection.isIgnored(path);
        const source = (inReach ? conventionOf(entry) : undefined) ?? (isIncluded(path) ? INCLUDED : undefined);
        return source && !isExcluded(path) ? { path, tool: source.tool, reason: source.reason } : [];
    })
        .sort(_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .byPath */ .f2);
}


/***/ }),

/***/ 6706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N2: () => (/* binding */ scanMarkdown),
/* harmony export */   mU: () => (/* binding */ LIST_MARKER),
/* harmony export */   uk: () => (/* binding */ findFrontMatter)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9532);
// Markdown's block structure, in one pass over the lines. A CommonMark parser took half a second on a 74 kB
// packet, and only headings, fences and comments matter here. A property test holds this to mdast's reading.

const LIST_MARKER = /^\s*(?:[-*+•]|\d{1,9}[.)])(?:\s+|$)/;
function findFrontMatter(text) {
    const start = /^---[ \t]*(?:\r\n?|\n)/.exec(text)?.[0].length;
    if (start === undefined)
        return undefined;
    for (const line of (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(text, start)) {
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
    for (const raw of (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(source, from)) {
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


/***/ })

};
;