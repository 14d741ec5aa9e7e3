"use strict";
exports.id = 2602;
exports.ids = [2602];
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


/***/ })

};
;