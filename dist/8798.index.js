"use strict";
exports.id = 8798;
exports.ids = [8798,3223,4031,9929,4285,643,5655,6003];
exports.modules = {

/***/ 8798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/limits.ts
var limits = __webpack_require__(6419);
// EXTERNAL MODULE: ./src/core/recovery.ts
var recovery = __webpack_require__(976);
// EXTERNAL MODULE: ./src/core/run.ts
var core_run = __webpack_require__(8638);
// EXTERNAL MODULE: ./src/core/severity.ts
var severity = __webpack_require__(432);
// EXTERNAL MODULE: ./src/core/snapshot.ts
var core_snapshot = __webpack_require__(2091);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/gate.ts + 1 modules
var gate = __webpack_require__(233);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(6412);
// EXTERNAL MODULE: ./src/report/sarif.ts
var sarif = __webpack_require__(5881);
// EXTERNAL MODULE: ./src/sources/clone.ts
var sources_clone = __webpack_require__(5471);
// EXTERNAL MODULE: ./src/sources/disk.ts
var disk = __webpack_require__(1497);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(5478);
;// CONCATENATED MODULE: ./src/sources/github/api.ts



class ApiError extends errors/* GateError */.ue {
    status;
    retryAfterMs;
    constructor(message, 
    /** 0 if no reply came. */
    status, 
    /** Set when trying again may help. */
    retryAfterMs) {
        super(message);
        this.status = status;
        this.retryAfterMs = retryAfterMs;
    }
}
/** What a run may spend on waits and failed requests together. A last request may add 5 s to it. */
const PATIENCE_MS = 85_000;
const TIMEOUT_MS = { least: 2500, most: 15_000 };
const RETRY_MS = 1000;
const ATTEMPTS = 3;
const PAGE_SIZE = 100;
function rateLimitWait({ status, headers }, message, now) {
    const after = headers['retry-after'];
    if (after !== undefined)
        return Math.max(Number(after) * 1000 || Date.parse(String(after)) - now || 0, RETRY_MS);
    if (status !== 403 && status !== 429)
        return undefined;
    if (String(headers['x-ratelimit-remaining']) === '0')
        return Math.max(Number(headers['x-ratelimit-reset']) * 1000 - now || 60_000, 0) + RETRY_MS;
    return status === 429 || /rate limit|abuse/i.test(message) ? 60_000 : undefined;
}
/** GitHub's API, with every request and every wait bounded. */
class Api {
    transport;
    clock;
    patienceMs = PATIENCE_MS;
    /** No request goes out before this time: a rate limit holds for all of them. */
    quietUntil = 0;
    constructor(transport, clock) {
        this.transport = transport;
        this.clock = clock;
    }
    /** False, at once, if the run cannot afford the wait. */
    async wait(ms) {
        if (ms > this.patienceMs)
            return false;
        this.patienceMs -= ms;
        await this.clock.sleep(ms);
        return true;
    }
    /** One try. For requests that are not safe to repeat blindly. */
    async send(request) {
        const what = `${request.method} ${request.path.replace(/\?.*/, '')}`;
        const quiet = this.quietUntil - this.clock.now();
        if (quiet > 0 && !(await this.wait(quiet)))
            throw new ApiError(`${what}: GitHub's rate limit lasts longer than this run may wait`, 429, quiet);
        if (this.patienceMs <= -TIMEOUT_MS.least)
            throw new ApiError(`${what}: GitHub has not answered in time`, 0, RETRY_MS);
        const started = this.clock.now();
        const timeout = Math.min(Math.max(this.patienceMs, TIMEOUT_MS.least), TIMEOUT_MS.most);
        const reply = await this.transport(request, timeout).catch((error) => ({
            status: 0,
            headers: {},
            data: { message: (0,errors/* messageOf */.bD)(error) },
        }));
        const { status, data } = reply;
        if (status >= 200 && status < 300)
            return reply;
        const now = this.clock.now();
        this.patienceMs -= now - started;
        const message = (0,collections/* isRecord */.u4)(data) && typeof data.message === 'string' ? (0,core_text/* brief */.dh)(data.message, 200) : 'no message';
        const limited = rateLimitWait(reply, message, now);
        if (limited !== undefined)
            this.quietUntil = now + limited;
        const retryAfterMs = limited ?? (status === 0 || status >= 500 ? RETRY_MS : undefined);
        throw new ApiError(`${what}: ${status === 0 ? 'no reply from GitHub' : `GitHub answered ${status}`} (${message})`, status, retryAfterMs);
    }
    /** Tries again after an outage or a rate limit. */
    async call(request) {
        for (let attempt = 1;; attempt += 1) {
            try {
                return await this.send(request);
            }
            catch (error) {
                const delay = error instanceof ApiError && attempt < ATTEMPTS ? error.retryAfterMs : undefined;
                if (delay === undefined || !(await this.wait(Math.max(delay, attempt * RETRY_MS))))
                    throw error;
            }
        }
    }
    async get(path) {
        return (await this.call({ method: 'GET', path })).data;
    }
    /** All the items of a list, from at most `maxPages` pages. */
    async list(path, maxPages) {
        const items = [];
        for (let page = 1; page <= maxPages; page += 1) {
            const query = `${path.includes('?') ? '&' : '?'}per_page=${PAGE_SIZE}&page=${page}`;
            const { data, headers } = await this.call({ method: 'GET', path: path + query });
            if (!Array.isArray(data))
                throw new ApiError(`GET ${path}: GitHub's reply is not a list`, 0);
            items.push(...data);
            if (!String(headers.link).includes('rel="next"'))
                break;
        }
        return items;
    }
}
const hasStatus = (error, status) => error instanceof ApiError && error.status === status;
const AT_ONCE = 8;
/** GitHub counts simultaneous requests against a limit. */
async function fewAtOnce(items, load) {
    const results = [];
    for (let start = 0; start < items.length; start += AT_ONCE)
        results.push(...(await Promise.all(items.slice(start, start + AT_ONCE).map(load))));
    return results;
}

;// CONCATENATED MODULE: ./src/sources/github/history.ts

const MAX_PULL_COMMITS = 250;
const isPlain = ({ parents }) => parents.length <= 1;
function statsOf({ sha, parents, commit: { author, message }, files = [] }) {
    return {
        id: sha,
        author: `${author?.name ?? ''} <${author?.email ?? ''}>`,
        subject: message.split('\n', 1).join(''),
        isRoot: parents.length === 0,
        files: files.map(({ filename, status, changes = 0 }) => ({
            path: filename,
            lines: changes,
            added: status === 'added',
        })),
    };
}
function apiHistory(api, head) {
    const details = new Map();
    return {
        async committedAt(path) {
            const [last] = await api.get(`/commits?sha=${head}&path=${encodeURIComponent(path)}&per_page=1`);
            return last?.commit.author ? new Date(last.commit.author.date) : undefined;
        },
        async recentCommits(count) {
            const commits = (await api.list(`/commits?sha=${head}`, 2)).filter(isPlain).slice(0, count);
            return fewAtOnce(commits, async ({ sha }) => {
                const stats = details.get(sha) ?? statsOf(await api.get(`/commits/${sha}`));
                details.set(sha, stats);
                return stats;
            });
        },
        // A full id is a commit that GitHub can find by its first seven characters.
        abbreviate: (id) => Promise.resolve(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(id) ? id.slice(0, 7) : undefined),
    };
}
/** The pull request's non-merge commits up to `head`, oldest first. */
async function fetchPullCommits(api, pull, head) {
    let commits = await api.list(`/pulls/${pull}/commits`, 3);
    // That list ends at the oldest 250, and the newest are wanted.
    if (commits.length >= MAX_PULL_COMMITS)
        commits = (await api.list(`/commits?sha=${head}`, 1)).reverse();
    const end = commits.findIndex(({ sha }) => sha === head) + 1 || commits.length;
    return commits
        .slice(0, end)
        .filter(isPlain)
        .map(({ sha }) => sha);
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(2413);
;// CONCATENATED MODULE: ./src/sources/github/transport.ts


const silent = () => undefined;
/** Octokit reads GITHUB_API_URL and the proxy variables. It has no retry plugin, which would repeat a POST. */
function octokitTransport({ token, repository, graphqlUrl }) {
    if (token === undefined)
        return () => Promise.resolve({ status: 401, headers: {}, data: { message: 'the github-token input is empty' } });
    const octokit = (0,github/* getOctokit */.Q)(token, { log: { debug: silent, info: silent, warn: silent, error: silent } });
    return async ({ method, path, body, headers }, timeoutMs) => {
        const url = path === '/graphql' ? (graphqlUrl ?? path) : `/repos/${repository}${path}`;
        try {
            return await octokit.request({
                method,
                url,
                data: body,
                headers,
                request: { signal: AbortSignal.timeout(timeoutMs) },
            });
        }
        catch (error) {
            if ((0,collections/* isRecord */.u4)(error) && (0,collections/* isRecord */.u4)(error.response))
                return error.response;
            throw error;
        }
    };
}

;// CONCATENATED MODULE: ./src/action/annotations.ts



const LEVELS = { critical: core/* error */.z3, error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
/** The runner keeps ten of each level. One error is left for the verdict, and one warning for the comment. */
const PER_LEVEL = 9;
const MAX_MESSAGE = 4000;
function annotate({ files }) {
    const used = new Map();
    const findings = files
        .flatMap(({ path, findings: all }) => all.map((finding) => ({ ...finding, path })))
        .sort(severity/* worstFirst */.md);
    for (const { severity, rule, message, recovery, path, line, column } of findings) {
        const emit = LEVELS[severity];
        const count = (used.get(emit) ?? 0) + 1;
        used.set(emit, count);
        if (count > PER_LEVEL)
            continue;
        emit((0,report_escape.inert)(`${message}\n${recovery}`).slice(0, MAX_MESSAGE), {
            title: rule,
            file: (0,report_escape.inert)((0,report_escape.oneLine)(path)),
            startLine: line,
            startColumn: column,
        });
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/sources/blobs.ts
var blobs = __webpack_require__(8646);
// EXTERNAL MODULE: ./src/sources/git.ts
var git = __webpack_require__(8022);
// EXTERNAL MODULE: ./src/sources/locate.ts
var locate = __webpack_require__(8354);
;// CONCATENATED MODULE: ./src/action/checkout.ts





const FETCH_TIMEOUT_MS = 60_000;
const isCommitId = (text) => /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text) && /[^0]/.test(text);
/** The clone that actions/checkout made. Fetches use the credentials that it left, so the token is never passed. */
class Checkout {
    repository;
    head;
    isShallow;
    blobs;
    constructor(repository, head, isShallow) {
        this.repository = repository;
        this.head = head;
        this.isShallow = isShallow;
        this.blobs = new blobs/* BlobReader */.n(repository);
    }
    /** Undefined if there is no checkout, or no git to read it with. */
    static async open(workspace) {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, '.git')))
            return undefined;
        const root = (0,external_node_fs_.realpathSync)(workspace);
        try {
            // In a container job the checkout belongs to another user.
            const repository = await (0,locate/* locateRepository */.Z)(root, ['-c', `safe.directory=${root}`]);
            const head = repository && (await (0,git/* resolveCommit */.WL)(repository, 'HEAD'));
            if (!repository || !head)
                return undefined;
            return new Checkout(repository, head, (await (0,git/* askGit */.gG)(repository, ['rev-parse', '--is-shallow-repository'])) === 'true');
        }
        catch {
            return undefined; // The API serves in its place.
        }
    }
    /** In a shallow clone the log hides the parents, but the commit itself still names them. */
    async parents() {
        const [header = ''] = ((await (0,git/* askGit */.gG)(this.repository, ['cat-file', 'commit', this.head])) ?? '').split('\n\n');
        return [...header.matchAll(/^parent (\w+)$/gm)].map(([, id = '']) => id);
    }
    /** Fetches the commit only if it is missing. `--depth` would make a full clone shallow. */
    async has(commit) {
        if (!isCommitId(commit))
            return false;
        if (await (0,git/* resolveCommit */.WL)(this.repository, commit))
            return true;
        return this.fetch(commit, this.isShallow ? ['--depth=1'] : []);
    }
    /** Whether the head now has at least this much history. */
    async deepen(commits) {
        return !this.isShallow || this.fetch(this.head, [`--deepen=${commits}`]);
    }
    async fetch(commit, depth) {
        return (await (0,git/* tryGit */.Ii)(this.repository, ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...depth, 'origin', commit], FETCH_TIMEOUT_MS)).ok;
    }
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/action/job.ts



function required(name) {
    const value = process.env[name];
    if (!value)
        throw new errors/* GateError */.ue(`${name} is not set; the Action needs a runner's environment`);
    return value;
}
function readPayload(path) {
    try {
        return JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8'));
    }
    catch (error) {
        throw new errors/* GateError */.ue(`cannot read the event at ${path}: ${(0,errors/* causeOf */.rl)(error)}`);
    }
}
function readJob() {
    const { env } = process;
    const repository = required('GITHUB_REPOSITORY');
    const repositoryUrl = `${env.GITHUB_SERVER_URL ?? 'https://github.com'}/${repository}`;
    return {
        event: required('GITHUB_EVENT_NAME'),
        payload: readPayload(required('GITHUB_EVENT_PATH')),
        repository,
        sha: required('GITHUB_SHA'),
        ref: env.GITHUB_REF ?? '',
        actor: env.GITHUB_ACTOR ?? '',
        workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
        temporary: env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(),
        repositoryUrl,
        runUrl: `${repositoryUrl}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
        graphqlUrl: env.GITHUB_GRAPHQL_URL,
    };
}
/** Other events carry a pull request too, but are not about its files. */
const pullRequestOf = ({ event, payload }) => /^pull_request(?:_target)?$/.test(event) ? payload.pull_request : undefined;

// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(299);
;// CONCATENATED MODULE: ./src/idempotency/engine.ts
const DEFAULT_TTL_MS = 24 * 3_600_000;
const DEFAULT_LOCK_MS = 10 * 60_000;
/** Runs the handler at most once for a key, and replays its response until that expires. A 5xx or a throw leaves no record. */
async function runOnce(store, key, handler, { ttlMs = DEFAULT_TTL_MS, lockMs = DEFAULT_LOCK_MS, now = Date.now } = {}) {
    const expiry = () => now() + ttlMs;
    const replay = async () => {
        const stored = await store.find(key);
        return stored && stored.expiresAt > now() ? { state: 'replayed', response: stored.response } : undefined;
    };
    const earlier = await replay();
    if (earlier)
        return earlier;
    if (!(await store.lock(key, lockMs)))
        return { state: 'busy' };
    const lockedAt = now();
    let stored;
    try {
        // The lock's last holder may have finished between the look-up and the lock.
        const meanwhile = await replay();
        if (meanwhile)
            return meanwhile;
        const response = await handler(expiry);
        if (response.status < 500)
            stored = { response, expiresAt: expiry() };
        return { state: 'ran', response };
    }
    finally {
        // A lock that has lapsed may be someone else's by now.
        if (stored ?? now() - lockedAt < lockMs)
            await store.unlock(key, stored);
    }
}

;// CONCATENATED MODULE: ./src/action/comment-store.ts
const engineKey = ({ key, digest }) => `${key}.${digest}`;
/**
 * The engine's store, kept in the comment itself. The record is the marker, so the handler's write stores it.
 * The lock is an 👀 reaction: GitHub answers 201 to the first and 200 while it is there.
 */
function commentStore(thread, comment) {
    // There is nothing to react to yet. Runs that create a comment at once converge afterwards.
    if (!comment)
        return { find: () => undefined, lock: () => true, unlock: () => undefined };
    const { api } = thread;
    const path = `/issues/comments/${comment.id}/reactions`;
    let isLocked = false;
    let ownReaction;
    // A reaction that cannot be taken away lapses.
    const release = (id) => api.call({ method: 'DELETE', path: `${path}/${id}` }).catch(() => undefined);
    const react = () => api.call({ method: 'POST', path, body: { content: 'eyes' } }).catch(() => undefined);
    return {
        async find(key) {
            const { marker, url } = isLocked ? await thread.reread(comment.id) : comment;
            return marker && engineKey(marker) === key
                ? { response: { status: marker.status, url }, expiresAt: marker.expiresAt }
                : undefined;
        },
        async lock(_key, maxAgeMs) {
            let reply = await react();
            if (reply?.status === 200 && api.clock.now() - Date.parse(reply.data.created_at) >= maxAgeMs) {
                await release(reply.data.id);
                reply = await react();
            }
            ownReaction = reply?.status === 201 ? reply.data.id : undefined;
            // Where reactions are refused, the run goes on without a lock.
            return (isLocked = reply?.status !== 200);
        },
        async unlock() {
            if (ownReaction !== undefined)
                await release(ownReaction);
        },
    };
}

;// CONCATENATED MODULE: ./src/action/marker.ts
// The comment's first line. It is stored data: later versions must keep reading version 1.
/** No key can end the HTML comment or add a field. */
const encodeKey = (key) => new URLSearchParams({ key }).toString().slice('key='.length).replaceAll('--', '-%2D');
function formatMarker({ commentKey, key, digest, status, expiresAt }) {
    const fields = {
        comment: encodeKey(commentKey),
        key: encodeKey(key),
        digest,
        status,
        expires: new Date(expiresAt).toISOString(),
    };
    return `<!-- handoff-gate v1 ${Object.entries(fields)
        .map(([name, value]) => `${name}=${value}`)
        .join(' ')} -->`;
}
/** Only a marker at the very start counts. Fields that it does not know are passed over. */
function parseMarker(body) {
    const [, written] = /^<!-- handoff-gate v\d+ ([^\n]*?) -->/.exec(body) ?? [];
    const fields = new URLSearchParams(written?.replaceAll(' ', '&'));
    const commentKey = fields.get('comment');
    if (commentKey === null)
        return undefined;
    return {
        commentKey,
        key: fields.get('key') ?? '',
        digest: fields.get('digest') ?? '',
        status: Number(fields.get('status')),
        expiresAt: Date.parse(fields.get('expires') ?? ''),
    };
}

;// CONCATENATED MODULE: ./src/action/thread.ts


/** If the token's identity cannot be learnt, it is the workflow's bot, and never just anyone. */
const WORKFLOW_BOT = { login: 'github-actions[bot]' };
const MAX_PAGES = 50;
const toComment = ({ id, html_url: url, body = '' }) => ({ id, url, marker: parseMarker(body) });
/** Our comments on one pull request. Writes are sent once: the caller looks again before it repeats one. */
class Thread {
    api;
    pull;
    commentKey;
    identity;
    /** A list can lag behind writes, so this run's own are remembered. */
    created = new Map();
    gone = new Set();
    constructor(api, pull, commentKey) {
        this.api = api;
        this.pull = pull;
        this.commentKey = commentKey;
    }
    /** Lowest id first. `isLagging` says that the list does not yet show a comment that this run made. */
    async copies() {
        const { id, login } = (this.identity ??= await this.learnIdentity());
        const all = await this.api.list(`/issues/${this.pull}/comments`, MAX_PAGES);
        const ours = all.filter(({ user }) => (id === undefined ? user?.login === login : user?.id === id)).map(toComment);
        const listed = ours.filter((comment) => comment.marker?.commentKey === this.commentKey && !this.gone.has(comment.id));
        const unlisted = [...this.created.values()].filter((own) => !this.gone.has(own.id) && !listed.some((each) => each.id === own.id));
        const copies = [...listed, ...unlisted].sort((a, b) => a.id - b.id);
        return { copies, isLagging: unlisted.length > 0 && listed.length === 0 };
    }
    async isHead(commit) {
        return (await this.api.get(`/pulls/${this.pull}`)).head.sha === commit;
    }
    async reread(id) {
        return toComment(await this.tracking(id, this.api.get(`/issues/comments/${id}`)));
    }
    async create(body, headers) {
        const { data } = await this.api.send({
            method: 'POST',
            path: `/issues/${this.pull}/comments`,
            body: { body },
            headers,
        });
        this.identity = data.user ?? this.identity;
        this.created.set(data.id, toComment(data));
        return toComment(data);
    }
    async update(id, body, headers) {
        const request = this.api.send({
            method: 'PATCH',
            path: `/issues/comments/${id}`,
            body: { body },
            headers,
        });
        return toComment((await this.tracking(id, request)).data);
    }
    async remove(comments) {
        for (const { id } of comments) {
            await this.api.call({ method: 'DELETE', path: `/issues/comments/${id}` }).catch((error) => {
                // A copy that cannot be deleted is no reason to call the current comment unposted.
                if (!(error instanceof ApiError) || error.retryAfterMs !== undefined)
                    throw error;
            });
            this.gone.add(id);
        }
    }
    async tracking(id, request) {
        try {
            return await request;
        }
        catch (error) {
            if (!hasStatus(error, 404))
                throw error;
            this.gone.add(id);
            throw new CommentGone();
        }
    }
    /** `GET /user` is closed to a workflow's token. */
    async learnIdentity() {
        const query = '{ viewer { login databaseId } }';
        const reply = await this.api
            .call({ method: 'POST', path: '/graphql', body: { query } })
            .catch(() => undefined);
        const viewer = reply?.data?.data?.viewer;
        return viewer ? { login: viewer.login, id: viewer.databaseId ?? undefined } : WORKFLOW_BOT;
    }
}
/** Someone deleted the comment while this run was working on it. */
class CommentGone extends Error {
}

;// CONCATENATED MODULE: ./src/action/publisher.ts






const LOCK_MS = 60_000;
const PAUSE_MS = { first: 1000, longest: 5000 };
const MAX_FAILURES = 5;
const MAX_ROUNDS = 30;
const MAX_LAGGING_LISTS = 5;
const MAX_KEY_LENGTH = 100;
class Superseded extends Error {
}
/** Ages and run links change on every run, and are no reason to write again. */
const digestOf = (text) => (0,hash/* sha256 */.s)(text.replace(/[\d.]+ h (?=ago|old|in the future)|\/actions\/runs\/\d*/g, '')).slice(0, 16);
/** One run's attempts to make the pull request have one comment, with this text. */
class Publisher {
    draft;
    thread;
    identity;
    hasWritten = false;
    laggingLists = 0;
    constructor(api, draft) {
        this.draft = draft;
        this.thread = new Thread(api, draft.pull, draft.commentKey);
        const key = draft.idempotencyKey ?? `${draft.pull}-${draft.head}`;
        this.identity = { key: key.length > MAX_KEY_LENGTH ? (0,hash/* sha256 */.s)(key) : key, digest: digestOf(draft.text) };
    }
    /** Looks at the pull request, and takes one step. `look again` follows a new comment, which may have a twin. */
    async round() {
        const { thread, draft } = this;
        const { copies, isLagging } = await thread.copies();
        if (isLagging && ++this.laggingLists <= MAX_LAGGING_LISTS)
            return 'lagging';
        const [survivor, ...extras] = copies;
        if (!survivor && !draft.mayCreate)
            return { status: 'skipped' };
        if (!(await thread.isHead(draft.head))) {
            // It takes back only a duplicate that it made itself. The survivor is the newer run's to update.
            if (this.hasWritten)
                await thread.remove(extras.filter(({ marker }) => marker?.key === this.identity.key));
            return { status: 'superseded' };
        }
        const timing = { lockMs: LOCK_MS, now: () => thread.api.clock.now() };
        const outcome = await runOnce(commentStore(thread, survivor), engineKey(this.identity), (expiry) => this.write(survivor, expiry()), timing);
        if (outcome.state === 'busy')
            return 'busy';
        if (!survivor)
            return 'look again';
        await thread.remove(extras);
        const { status, url } = outcome.response;
        return { status: status === 201 ? '201' : '200', url, replayed: outcome.state === 'replayed' && !this.hasWritten };
    }
    async write(existing, expiresAt) {
        const { thread, draft, identity } = this;
        // A push may have come while this run waited for the lock.
        if (existing && !(await thread.isHead(draft.head)))
            throw new Superseded();
        const status = existing ? 200 : 201;
        const body = `${formatMarker({ commentKey: draft.commentKey, ...identity, status, expiresAt })}\n${draft.text}`;
        const headers = { 'idempotency-key': encodeKey(engineKey(identity)) };
        this.hasWritten = true;
        const { url } = await (existing ? thread.update(existing.id, body, headers) : thread.create(body, headers));
        return { status, url };
    }
}
/** Never throws: a comment that cannot be posted must not change the verdict. */
async function publishComment(api, draft) {
    const publisher = new Publisher(api, draft);
    let unfinished = { status: 'failed' };
    let failures = 0;
    let pause = PAUSE_MS.first;
    for (let round = 0; round < MAX_ROUNDS; round += 1) {
        try {
            const result = await publisher.round();
            if (typeof result === 'object')
                return result;
            if (result === 'look again')
                continue;
            if (result === 'busy')
                unfinished = { status: '409' };
        }
        catch (error) {
            if (error instanceof Superseded || error instanceof CommentGone)
                continue;
            unfinished = { status: 'failed', error };
            if (!(error instanceof ApiError) || error.retryAfterMs === undefined || ++failures >= MAX_FAILURES)
                break;
        }
        // The rest of a rate limit is waited out before the next request.
        if (!(await api.wait(pause)))
            break;
        pause = Math.min(pause * 2, PAUSE_MS.longest);
    }
    return unfinished;
}

;// CONCATENATED MODULE: ./src/action/comment.ts







/** GitHub allows 65,536 characters. Counting bytes leaves room for the marker and the footer. */
const MAX_REPORT_BYTES = 60_000;
function adviceFor({ status, error }, job, pull) {
    if (status === '409')
        return 'another run kept it locked. Re-run this job if the comment is out of date.';
    const cause = error === undefined ? 'it kept changing' : (0,errors/* messageOf */.bD)(error);
    if (!(error instanceof ApiError) || error.retryAfterMs !== undefined)
        return `${cause}. Re-run this job to try again.`;
    if (error.status === 401)
        return `${cause}. Check the github-token input.`;
    if ((error.status !== 403 && error.status !== 404) || /locked/i.test(cause))
        return `${cause}.`;
    if (pull.head.repo?.full_name !== job.repository && job.event === 'pull_request') {
        return 'a pull request from a fork gets a read-only token, whatever its permissions say. To silence this, set comment: never for forks.';
    }
    const lead = job.actor.startsWith('dependabot') ? "Dependabot's token is read-only by default" : cause;
    return `${lead}. Give the job "permissions:" with "pull-requests: write", or set comment: never.`;
}
/** Posts `text`. With `mayCreate` false, it only replaces an earlier report. */
async function postComment(api, job, inputs, text, mayCreate) {
    const pull = pullRequestOf(job);
    if (!pull || inputs.comment === 'never')
        return { status: 'skipped' };
    const { commentKey, idempotencyKey } = inputs;
    const publication = await publishComment(api, {
        pull: pull.number,
        head: pull.head.sha,
        commentKey,
        idempotencyKey,
        text,
        mayCreate,
    });
    if (publication.status === 'failed' || publication.status === '409') {
        (0,core/* warning */.$e)((0,report_escape.inert)(`The comment was not posted: ${adviceFor(publication, job, pull)} The verdict stands, and the report is in the job summary.`));
    }
    return publication;
}
function commentText(report, head, options) {
    const footer = report.files.length > 0 ? `\n<sub>Checked at ${head.slice(0, 7)} · [Run](${options.runUrl ?? ''})</sub>\n` : '';
    return (0,markdown.renderMarkdown)(report, { ...options, maxBytes: MAX_REPORT_BYTES }) + footer;
}

// EXTERNAL MODULE: ./src/sources/git-history.ts
var git_history = __webpack_require__(3223);
// EXTERNAL MODULE: ./src/sources/git-snapshot.ts
var git_snapshot = __webpack_require__(6611);
// EXTERNAL MODULE: ./src/sources/changes.ts
var sources_changes = __webpack_require__(5759);
;// CONCATENATED MODULE: ./src/sources/github/snapshot.ts






const MAX_PULL_FILES = 3000;
const ADVICE = 'Run the Action on pull_request after actions/checkout, so that it can ask git.';
async function fetchTree(api, commit) {
    const { tree, truncated } = await api.get(`/git/trees/${commit}?recursive=1`);
    if (truncated)
        throw new errors/* GateError */.ue(`GitHub's list of this repository's files is truncated, so they cannot all be checked. ${ADVICE}`);
    const files = tree.filter(({ type }) => type !== 'tree');
    return new Map(files.map(({ path, mode, sha, size = 0 }) => [path, { path, kind: (0,sources_changes/* kindOfMode */.z1)(mode), id: sha, size }]));
}
async function fetchMergeBase(api, base, head) {
    const range = `${encodeURIComponent(base)}...${head}`;
    return (await api.get(`/compare/${range}?per_page=1`)).merge_base_commit.sha;
}
/** The pull request's files as they are now. Ids and modes come from the head's tree. */
async function fetchPullChanges(api, pull, head) {
    const files = await api.list(`/pulls/${pull}/files`, MAX_PULL_FILES / 100);
    if (files.length >= MAX_PULL_FILES) {
        throw new errors/* GateError */.ue(`GitHub lists at most ${(0,core_text/* grouped */.zD)(MAX_PULL_FILES)} files of a pull request, and this one reaches that, so they cannot all be checked. ${ADVICE}`);
    }
    return files.flatMap(({ filename: path, status, sha, previous_filename, changes }) => {
        if (status === 'unchanged')
            return [];
        if (status === 'removed')
            return [{ path, kind: 'file', status: 'deleted', beforeId: sha ?? undefined }];
        const { kind = 'file', id } = head.get(path) ?? {};
        if (status !== 'renamed' || previous_filename === undefined) {
            return [{ path, kind, status: status === 'added' || status === 'copied' ? 'added' : 'modified', id }];
        }
        const origin = {
            path: previous_filename,
            kind,
            status: 'deleted',
            beforeId: changes === 0 ? id : undefined,
        };
        return [origin, { path, kind, status: 'added', id }];
    });
}
function readFrom(api, tree, requests) {
    return fewAtOnce(requests, async ({ path, maxBytes, peek }) => {
        const entry = tree.get(path);
        if (!entry || entry.kind === 'submodule')
            return undefined;
        const { id, size } = entry;
        if (size > (peek ? limits/* MAX_EXPORT_BYTES */.Ok : maxBytes))
            return { size, bytes: new Uint8Array() };
        const bytes = Buffer.from((await api.get(`/git/blobs/${id}`)).content, 'base64');
        return { size: bytes.length, bytes: bytes.length > maxBytes ? bytes.subarray(0, core_snapshot/* PEEK_BYTES */.uf) : bytes };
    });
}
/** A commit read through the API. Nothing of it is written to disk or run. */
function apiSnapshot(api, head, changes, before) {
    return {
        scope: 'change',
        ...(0,sources_changes/* describeChanges */.DT)(changes),
        list: () => Promise.resolve([...head.values()]),
        read: (requests) => readFrom(api, head, requests),
        readBefore: async (requests) => readFrom(api, (await before?.()) ?? new Map(), requests),
    };
}

;// CONCATENATED MODULE: ./src/sources/github/tree-diff.ts
function diffTrees(before, after) {
    const changes = [];
    for (const { path, kind, id } of after.values()) {
        const old = before.get(path);
        if (old?.id !== id || old.kind !== kind)
            changes.push({ path, kind, status: old ? 'modified' : 'added', id, beforeId: old?.id });
    }
    for (const { path, kind, id } of before.values())
        if (!after.has(path))
            changes.push({ path, kind, status: 'deleted', beforeId: id });
    return changes;
}

;// CONCATENATED MODULE: ./src/action/commits.ts







/** Undefined if GitHub says that there is no such thing. Any other failure is thrown. */
async function ifExists(request) {
    try {
        return await request;
    }
    catch (error) {
        if (hasStatus(error, 404) || hasStatus(error, 422))
            return undefined;
        throw error;
    }
}
/** Reads commits from the checkout where it can, and through the API where it cannot. */
class Commits {
    api;
    checkout;
    trees = new Map();
    constructor(api, checkout) {
        this.api = api;
        this.checkout = checkout;
    }
    tree(commit) {
        const tree = this.trees.get(commit) ?? fetchTree(this.api, commit);
        this.trees.set(commit, tree);
        return tree;
    }
    async difference(base, head) {
        const { api, checkout } = this;
        if (checkout && (await checkout.has(head)) && (await checkout.has(base))) {
            const { repository, blobs } = checkout;
            return {
                changes: await (0,git_snapshot/* changesBetween */.iv)(repository, base, head),
                snapshot: (changes) => (0,git_snapshot/* commitSnapshot */.Ge)(repository, blobs, head, changes),
            };
        }
        const [before, after] = await Promise.all([this.tree(base), this.tree(head)]);
        return {
            changes: diffTrees(before, after),
            snapshot: (changes) => apiSnapshot(api, after, changes, () => this.tree(base)),
        };
    }
    async between(base, head) {
        const difference = await this.difference(base, head);
        return difference.snapshot(difference.changes);
    }
    /** A commit with nothing changed. */
    at(commit) {
        return this.between(commit, commit);
    }
    async mergeBase(branch, head) {
        const { checkout } = this;
        const local = checkout?.isShallow === false &&
            (await (0,git/* askGit */.gG)(checkout.repository, ['merge-base', `refs/remotes/origin/${branch}`, head]));
        return typeof local === 'string' ? local : ifExists(fetchMergeBase(this.api, branch, head));
    }
    /** A shallow clone takes its one commit for the origin of every file, so it is not asked. */
    history(head) {
        return this.checkout?.isShallow === false ? (0,git_history.gitHistory)(this.checkout.repository, head) : apiHistory(this.api, head);
    }
}

;// CONCATENATED MODULE: ./src/action/events.ts






const SUGGESTION_DEPTH = 101;
async function pullThroughApi(commits, { number, head, base }) {
    const { api } = commits;
    let mergeBase;
    const findMergeBase = () => (mergeBase ??= fetchMergeBase(api, base.sha, head.sha));
    const tree = await commits.tree(head.sha);
    const changes = await fetchPullChanges(api, number, tree);
    // The list is of the pull request as it is now, and a re-run is for the head that it had then.
    if ((await api.get(`/pulls/${number}`)).head.sha !== head.sha)
        return commits.between(await findMergeBase(), head.sha);
    return apiSnapshot(api, tree, changes, async () => commits.tree(await findMergeBase()));
}
/** The test merge against its first parent is exactly the pull request, however far the base has moved. */
async function pullFromCheckout(commits, job, pull) {
    const { checkout } = commits;
    const [base, merged] = checkout?.head === job.sha ? await checkout.parents() : [];
    if (base === undefined || merged !== pull.head.sha || !(await checkout?.has(base)))
        return undefined;
    return commits.between(base, job.sha);
}
async function pullRequest(commits, job, pull, { scope }) {
    const remote = new Commits(commits.api, undefined);
    const head = pull.head.sha;
    const isTarget = job.event === 'pull_request_target';
    const local = isTarget ? undefined : await pullFromCheckout(commits, job, pull);
    return {
        snapshot: local ?? (await (scope === 'all' ? remote.at(head) : pullThroughApi(remote, pull))),
        history: local ? commits.history(head) : apiHistory(commits.api, head),
        trusted: isTarget ? await remote.at(pull.base.sha) : undefined,
        head,
    };
}
async function push(commits, { sha: head, ref, payload }) {
    const subject = { head, history: commits.history(head) };
    if (payload.deleted)
        return {
            ...subject,
            snapshot: await commits.at(head),
            note: 'The push deleted a ref, so there is nothing to check.',
        };
    const { before = '', repository: { default_branch: defaultBranch } = {} } = payload;
    const isDefault = defaultBranch === undefined || ref === `refs/heads/${defaultBranch}`;
    const alreadyReviewed = isDefault ? 'in a push to the default branch' : undefined;
    const pushed = /[^0]/.test(before) ? await ifExists(commits.difference(before, head)) : undefined;
    // Without the branch's base, a push that has one of its own is still checked, only more widely.
    const mergeBase = isDefault
        ? undefined
        : await commits.mergeBase(defaultBranch, head).catch((error) => {
            if (!pushed)
                throw error;
            return undefined;
        });
    const branch = mergeBase === undefined ? undefined : await commits.difference(mergeBase, head);
    const difference = pushed ?? branch;
    if (!difference) {
        const note = 'The push has no usable base, so every file was checked.';
        return { ...subject, alreadyReviewed, note, snapshot: await (0,sources_changes/* everythingIn */.lR)(await commits.at(head)) };
    }
    // What a merge or a rebase brought in from the default branch is not this branch's change.
    return {
        ...subject,
        alreadyReviewed,
        snapshot: difference.snapshot((0,sources_changes/* alsoIn */.T$)(difference.changes, (branch ?? difference).changes)),
    };
}
async function dispatch(commits, job, inputs) {
    const { checkout, api } = commits;
    const head = checkout?.head ?? job.sha;
    const needsHistory = inputs.scope === 'all' || (inputs.commits ?? inputs.prs) === undefined;
    const isDeep = checkout && (!needsHistory || (await checkout.deepen(SUGGESTION_DEPTH)));
    const recent = isDeep ? (0,git_history.gitHistory)(checkout.repository, head) : apiHistory(api, head);
    const dated = commits.history(head);
    return {
        snapshot: await commits.at(head),
        history: { ...recent, committedAt: (path) => dated.committedAt(path) },
        head,
        isDispatch: true,
    };
}
async function followEvent(commits, job, inputs) {
    const [pull, group] = [pullRequestOf(job), job.payload.merge_group];
    if (pull)
        return pullRequest(commits, job, pull, inputs);
    if (job.event === 'push')
        return push(commits, job);
    if (job.event !== 'merge_group' || !group)
        return dispatch(commits, job, inputs);
    const head = group.head_sha;
    return {
        snapshot: await commits.between(group.base_sha, head),
        history: commits.history(head),
        head,
        alreadyReviewed: 'in a merge queue',
    };
}
async function subjectOf(commits, job, inputs) {
    const subject = await followEvent(commits, job, inputs);
    return inputs.scope === 'all' ? { ...subject, snapshot: await (0,sources_changes/* everythingIn */.lR)(subject.snapshot) } : subject;
}

;// CONCATENATED MODULE: ./src/action/inputs.ts




const optional = (name) => (0,core/* getInput */.V4)(name) || undefined;
function choice(name, allowed) {
    const given = optional(name);
    const chosen = allowed.find((value) => value === given?.toLowerCase());
    if (given !== undefined && !chosen)
        throw new errors/* GateError */.ue(`the input ${name} must be one of ${allowed.join(', ')}, not ${(0,core_text/* quote */.hD)(given)}`);
    return chosen;
}
const MAX_COMMENT_KEY = 200;
function readInputs() {
    const commentKey = optional('comment-key') ?? 'default';
    if (commentKey.length > MAX_COMMENT_KEY)
        throw new errors/* GateError */.ue(`the input comment-key may have at most ${MAX_COMMENT_KEY} characters`);
    return {
        token: optional('github-token'),
        failOn: choice('fail-on', severity/* FAIL_ON */.d$),
        config: optional('config')?.replace(/^\.\//, ''),
        workspace: optional('workspace'),
        commits: optional('commits'),
        prs: optional('prs'),
        scope: choice('scope', ['auto', 'all']) ?? 'auto',
        comment: choice('comment', ['always', 'on-findings', 'never']) ?? 'always',
        commentKey,
        idempotencyKey: optional('idempotency-key'),
        sarifFile: optional('sarif-file'),
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/checkers.ts + 2 modules
var checkers = __webpack_require__(8348);
// EXTERNAL MODULE: ./src/report/markdown-context.ts
var markdown_context = __webpack_require__(6003);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/sources/write.ts
var write = __webpack_require__(9929);
;// CONCATENATED MODULE: ./src/action/results.ts
// What a run leaves behind: the log, the outputs, the files and the job summary.











/** The runner drops a summary over 1 MiB whole. */
const MAX_SUMMARY_BYTES = 1_000_000;
function setCommentOutputs({ status, url = '', replayed = false }) {
    (0,core/* setOutput */.uH)('comment-status', status);
    (0,core/* setOutput */.uH)('comment-url', url);
    (0,core/* setOutput */.uH)('comment-replayed', replayed);
}
async function recordReport(report, job, { sarifFile }) {
    (0,core/* info */.pq)((0,report_text.renderText)(report, (0,report_text.painter)(false)));
    const reportFile = (0,external_node_path_.join)(job.temporary, `handoff-gate-${(0,external_node_crypto_.randomUUID)()}.json`);
    (0,core/* setOutput */.uH)('classification', report.classification);
    (0,core/* setOutput */.uH)('files-checked', report.files.length);
    (0,core/* setOutput */.uH)('tessl-command', report.scenario?.command ?? '');
    (0,core/* setOutput */.uH)('context-files', JSON.stringify(report.context.files.map(({ path }) => path)));
    (0,write.replaceFile)(reportFile, (0,report_escape.inertJson)(report));
    (0,core/* setOutput */.uH)('report-file', reportFile);
    if (sarifFile !== undefined)
        (0,write.replaceFile)((0,external_node_path_.resolve)(job.workspace, sarifFile), (0,sarif.renderSarif)(report, await (0,checkers/* allRules */.V)()));
}
async function writeSummary(markdown) {
    try {
        await core/* summary */.z.addRaw(markdown).write();
    }
    catch (error) {
        (0,core/* warning */.$e)((0,report_escape.inert)(`The job summary was not written: ${(0,errors/* messageOf */.bD)(error)}`));
    }
}
function summaryOf(report, isDispatch, options) {
    if (!isDispatch)
        return (0,markdown.renderMarkdown)(report, { ...options, maxBytes: MAX_SUMMARY_BYTES });
    const command = (0,markdown_context.renderScenarioMarkdown)(report);
    if (report.files.length + report.skipped.length === 0)
        return command;
    const maxBytes = MAX_SUMMARY_BYTES - Buffer.byteLength(command);
    return `${(0,markdown.renderMarkdown)({ ...report, scenario: null, notes: [] }, { ...options, maxBytes })}\n${command}`;
}

;// CONCATENATED MODULE: ./src/action/main.ts

























async function startActionRun(subject, checkout, { config: path }) {
    const { snapshot, trusted, history, alreadyReviewed } = subject;
    // An earlier step may have written the config or the token list. On pull_request_target the disk is not trusted.
    const clone = checkout && !trusted ? (0,sources_clone/* localClone */.$)(new disk/* Directory */.__(checkout.repository.root, true), checkout.repository) : undefined;
    const configFile = path === undefined
        ? undefined
        : {
            path,
            content: (await (0,core_snapshot/* readOne */.JF)(trusted ?? snapshot, path, limits/* MAX_TEXT_BYTES */.$D)) ?? clone?.readFile(path, limits/* MAX_TEXT_BYTES */.$D),
        };
    return (0,gate/* startRun */.AD)({
        snapshot,
        trusted,
        history,
        alreadyReviewed,
        clone,
        configFile,
        now: new Date(),
        wantsDiffs: true,
    });
}
async function planCommand(api, job, inputs, subject, run, contextFiles) {
    const { workspace, commits, prs } = inputs;
    const pull = pullRequestOf(job);
    const request = { repo: job.repository, workspace, commits, prs };
    if (subject.isDispatch ?? commits ?? prs)
        return (0,gate/* planFor */.bJ)(run, contextFiles, request);
    if (!pull)
        return { notes: [] };
    try {
        return await (0,gate/* planFor */.bJ)(run, contextFiles, {
            ...request,
            changeCommits: await fetchPullCommits(api, pull.number, pull.head.sha),
        });
    }
    catch (error) {
        if (!(error instanceof ApiError))
            throw error;
        return (0,gate/* planFor */.bJ)(run, contextFiles, { ...request, prs: String(pull.number) }); // Tessl can find the commits itself.
    }
}
function failureOf({ classification, files }) {
    const failing = files.filter((file) => file.classification !== 'CLEAN');
    return `handoff-gate: ${classification}. The recovery steps for ${(0,core_text/* plural */.LS)(failing.length, 'file')} are in the log above and in the job summary.`;
}
function linker({ repositoryUrl }, head) {
    return (path, line) => {
        // Rendered Markdown has no line numbers.
        const place = line === undefined ? '' : `${/\.mdc?$/i.test(path) ? '?plain=1' : ''}#L${line}`;
        return `${repositoryUrl}/blob/${head}/${(0,sarif.uriOf)(path)}${place}`;
    };
}
async function main_gate(api, job, inputs, checkout) {
    const subject = await subjectOf(new Commits(api, checkout), job, inputs);
    const run = await startActionRun(subject, checkout, inputs);
    const verdicts = await (0,gate/* checkFiles */.gw)(run, recovery/* PROJECT_INVOCATION */.J0, inputs.config);
    const contextFiles = await (0,gate/* listContext */.Yr)(run);
    const { scenario, notes } = await planCommand(api, job, inputs, subject, run, contextFiles);
    const report = (0,core_run/* buildReport */.FK)(verdicts, {
        contextFiles,
        scenario,
        notes: [...(subject.note ? [subject.note] : []), ...notes],
    });
    const markdown = { link: linker(job, subject.head), runUrl: job.runUrl };
    await recordReport(report, job, inputs);
    annotate(report);
    await writeSummary(summaryOf(report, subject.isDispatch === true, markdown));
    const mayCreate = inputs.comment === 'always' || report.classification !== 'CLEAN';
    setCommentOutputs(await postComment(api, job, inputs, commentText(report, subject.head, markdown), mayCreate));
    if ((0,severity/* failsGate */.FW)(report.classification, inputs.failOn ?? run.config.failOn))
        (0,core/* setFailed */.C1)(failureOf(report));
}
/** Fails the step, and returns the same words as Markdown. */
async function couldNotCheck(error) {
    const cause = (0,errors/* describeFailure */.Ic)(error);
    const markdown = `## handoff-gate: ⚠️ could not check\n\n${(0,report_escape.prose)(cause)}\n`;
    (0,core/* setFailed */.C1)((0,report_escape.inert)(`handoff-gate could not check: ${cause}`));
    await writeSummary(markdown);
    return markdown;
}
async function runJob(job, inputs) {
    const api = new Api(octokitTransport({ ...job, token: inputs.token }), { now: Date.now, sleep: promises_.setTimeout });
    const checkout = await Checkout.open(job.workspace);
    try {
        await main_gate(api, job, inputs, checkout);
    }
    catch (error) {
        // An earlier CLEAN must not go on standing for a head that was not checked.
        setCommentOutputs(await postComment(api, job, inputs, await couldNotCheck(error), false));
    }
    finally {
        checkout?.blobs.close();
    }
}
async function runAction() {
    try {
        await runJob(readJob(), readInputs());
    }
    catch (error) {
        await couldNotCheck(error);
    }
}


/***/ }),

/***/ 299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ canonicalJson),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5478);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);



const sha256 = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex');
/** JSON with sorted keys and no white space, so that equal values hash alike. */
function canonicalJson(value) {
    return JSON.stringify(value, (_key, inner) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a, b))) : inner);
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

/***/ 5881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif),
/* harmony export */   uriOf: () => (/* binding */ uriOf)
/* harmony export */ });
/* harmony import */ var _package_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8330);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6412);


const LEVELS = { critical: 'error', error: 'error', warning: 'warning', notice: 'note' };
const uriOf = (path) => path
    .split('/')
    .map((name) => encodeURIComponent(name).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`))
    .join('/');
function renderSarif({ files, skipped, classification }, rules) {
    const indexOf = new Map(rules.map(({ id }, index) => [id, index]));
    const located = (path, region) => [
        { physicalLocation: { artifactLocation: { uri: uriOf(path) }, region } },
    ];
    const driver = {
        name: 'handoff-gate',
        version: _package_json__WEBPACK_IMPORTED_MODULE_0__/* .version */ .rE,
        rules: rules.map(({ id, severity, reason, recovery }) => ({
            id,
            shortDescription: { text: id.replace(/[/-]/g, (mark) => (mark === '/' ? ': ' : ' ')) },
            fullDescription: { text: reason },
            help: { text: recovery.replaceAll('{file}', 'the file') },
            defaultConfiguration: { level: LEVELS[severity] },
        })),
    };
    const results = files.flatMap(({ path, findings }) => findings.map(({ rule, severity, message, recovery, line, column }) => ({
        ruleId: rule,
        ruleIndex: indexOf.get(rule),
        level: LEVELS[severity],
        // In a SARIF message, brackets make a link and braces a placeholder.
        message: { text: `${message}. ${recovery}`.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') },
        locations: located(path, { startLine: line, startColumn: column }),
        properties: { severity },
    })));
    const toolExecutionNotifications = skipped.map(({ path, reason }) => ({
        level: 'note',
        message: { text: `Skipped: ${reason}` },
        locations: located(path),
    }));
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.inertJson)({
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver },
                columnKind: 'utf16CodeUnits',
                invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
                results,
                properties: { classification },
            },
        ],
    });
}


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


/***/ }),

/***/ 3223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commitsBetween: () => (/* binding */ commitsBetween),
/* harmony export */   driftSince: () => (/* binding */ driftSince),
/* harmony export */   editedOnDisk: () => (/* binding */ editedOnDisk),
/* harmony export */   gitHistory: () => (/* binding */ gitHistory),
/* harmony export */   originName: () => (/* binding */ originName)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8022);

/** A user's config may add signatures to the log, which would break its format. */
const LOG = ['log', '--no-show-signature'];
const literally = (path) => `:(literal)${path}`;
function parseCommit(record) {
    const [id = '', parents, author = '', subject = '', ...rest] = record.split('\0');
    const added = new Set(rest.filter((_, index) => /^\n?:.* A$/.test(rest[index - 1] ?? '')));
    const files = rest.flatMap((field, index) => {
        const [, plus, minus, name] = /^\n?(\d+|-)\t(\d+|-)\t(.*)$/s.exec(field) ?? [];
        // A rename has its two paths in the next two fields.
        const path = name === '' ? rest[index + 2] : name;
        return path === undefined
            ? []
            : { path, lines: (Number(plus) || 0) + (Number(minus) || 0), added: added.has(path) };
    });
    return { id, author, subject, isRoot: parents === '', files };
}
/** `isUncommitted` names the paths whose content no commit holds yet. */
function gitHistory(repository, head = 'HEAD', isUncommitted) {
    return {
        async committedAt(path) {
            if (await isUncommitted?.(path))
                return undefined;
            const seconds = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(repository, [...LOG, '-1', '--format=%at', head, '--', literally(path)]);
            return seconds === undefined ? undefined : new Date(Number(seconds) * 1000);
        },
        async recentCommits(count) {
            if (!(await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveCommit */ .WL)(repository, head)))
                return [];
            const format = '--format=%x01%H%x00%P%x00%an <%ae>%x00%s';
            const options = ['--no-merges', `-${count}`, '--raw', '--numstat', '-M', '-z', '--no-relative', '--no-color'];
            return (await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(repository, [...LOG, ...options, format, head, '--'])).split('\x01').slice(1).map(parseCommit);
        },
        async abbreviate(id) {
            const full = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveCommit */ .WL)(repository, id);
            return full && (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(repository, ['rev-parse', '--short=7', full]);
        },
    };
}
/** Oldest first. */
async function commitsBetween(repository, base, head) {
    return ((await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(repository, ['rev-list', '--no-merges', '--reverse', '--topo-order', `${base}..${head}`, '--'])).match(/\w+/g) ?? []);
}
/** Those of `paths` whose working copy differs from the index, or from a commit. */
async function editedOnDisk(repository, paths, ...commit) {
    // A command line has a limit; past a few paths, asking about all files costs no more.
    const only = paths.length <= 50 ? paths.map(literally) : [];
    const { stdout } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(repository, [
        'diff',
        '--name-only',
        '-z',
        '--no-relative',
        '--no-renames',
        ...commit,
        '--',
        ...only,
    ]);
    return new Set((0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .splitNul */ .K5)(stdout));
}
async function driftSince(repository, path) {
    const last = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(repository, [...LOG, '-1', '--format=%H', '--', literally(path)]);
    if (last === undefined)
        return undefined;
    const [count, output] = await Promise.all([
        (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(repository, ['rev-list', '--count', `${last}..HEAD`, '--']),
        (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(repository, ['diff-tree', '-r', '-z', '-M', '--name-status', '--diff-filter=DR', last, 'HEAD', '--']),
    ]);
    const removed = [...output.matchAll(/D\0([^\0]+)\0|R\d+\0([^\0]+)\0([^\0]+)\0/gy)].map(([, deleted, from = '', renamedTo]) => ({
        path: deleted ?? from,
        renamedTo,
    }));
    return { commits: Number(count), removed };
}
/** `owner/name` from an https or ssh remote. */
async function originName(repository) {
    const url = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(repository, ['config', '--get', 'remote.origin.url']);
    return /^(?:(?:https?|ssh|git):\/\/[^/]+\/|[^/:]{2,}:\/?)(\w[\w.-]*(?:\/[\w.-]+?)+)(?:\.git)?\/?$/.exec(url ?? '')?.[1];
}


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