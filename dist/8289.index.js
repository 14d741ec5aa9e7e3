"use strict";
exports.id = 8289;
exports.ids = [8289,761];
exports.modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   didYouMean: () => (/* binding */ didYouMean),
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

/** The candidate that is fewest edits from `word`, ignoring case. */
function nearest(word, candidates, maxEdits = Infinity) {
    let best;
    let bestEdits = maxEdits + 1;
    for (const candidate of candidates) {
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.slice(0, 100).toLowerCase(), candidate.toLowerCase());
        if (edits < bestEdits)
            [best, bestEdits] = [candidate, edits];
    }
    return best;
}
const didYouMean = (word, candidates) => `did you mean ${nearest(word, candidates) ?? ''}?`;


/***/ }),

/***/ 8289:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseConfig: () => (/* binding */ parseConfig)
});

;// CONCATENATED MODULE: ./schemas/config.schema.json
const config_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"http://json-schema.org/draft-07/schema#","title":"handoff-gate configuration","description":"The file .handoff-gate.json at a repository\'s root.","type":"object","additionalProperties":false,"properties":{"$schema":{"type":"string"},"failOn":{"description":"The classification at which the gate fails.","enum":["operational","critical","never"],"default":"operational"},"ignore":{"description":"Paths that searches and changes pass over.","$ref":"#/definitions/globs"},"rules":{"$ref":"#/definitions/rules"},"overrides":{"description":"Rule settings for some files. A later entry wins.","type":"array","items":{"type":"object","additionalProperties":false,"required":["files","rules"],"properties":{"files":{"$ref":"#/definitions/globs"},"rules":{"$ref":"#/definitions/rules"}}}},"handoff":{"type":"object","additionalProperties":false,"properties":{"include":{"description":"Files that are packets, whatever they hold.","$ref":"#/definitions/globs"},"require":{"description":"Each glob must match a file.","$ref":"#/definitions/globs"},"maxAgeHours":{"description":"The freshness limit.","type":"number","exclusiveMinimum":0,"default":48},"clock":{"description":"With \\"commit\\", a packet that was fresh when it was committed only gets a warning later.","enum":["now","commit"],"default":"now"},"consumed":{"description":"A file of consumed tokens: one a line, or a JSON array.","type":"string"}}},"tasker":{"type":"object","additionalProperties":false,"properties":{"include":{"description":"Files that are exports, whatever their name.","$ref":"#/definitions/globs"},"allowCodes":{"description":"Action, event and state codes to accept although the catalog lacks them.","type":"array","items":{"type":"integer"}}}},"context":{"type":"object","additionalProperties":false,"properties":{"include":{"description":"More context files.","$ref":"#/definitions/globs"},"exclude":{"description":"Files that are not context.","$ref":"#/definitions/globs"}}},"tessl":{"type":"object","additionalProperties":false,"properties":{"workspace":{"description":"The value of --workspace in the tessl command.","type":"string"}}}},"definitions":{"globs":{"type":"array","items":{"type":"string","pattern":"\\\\S"}},"rules":{"description":"A severity, or \\"off\\", for each rule id that `handoff-gate explain` lists.","type":"object","additionalProperties":{"enum":["off","notice","warning","error","critical"]}}}}');
// EXTERNAL MODULE: ./src/generated/validate-config.cjs
var validate_config = __webpack_require__(8147);
var validate_config_default = /*#__PURE__*/__webpack_require__.n(validate_config);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(5478);
// EXTERNAL MODULE: ./src/core/config.ts
var core_config = __webpack_require__(4489);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/lines.ts
var lines = __webpack_require__(9532);
// EXTERNAL MODULE: ./src/core/nearest.ts
var nearest = __webpack_require__(761);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/core/parse-config.ts








/** The keys that the schema allows beside the one at fault. */
function allowedKeys({ schemaPath }) {
    let node = config_schema_namespaceObject;
    for (const step of [...schemaPath.split('/').slice(1, -1), 'properties'])
        node = (0,collections/* isRecord */.u4)(node) ? node[step] : {};
    return Object.keys((0,collections/* isRecord */.u4)(node) ? node : {});
}
function describe(error) {
    const place = error.instancePath.slice(1).replaceAll('/', '.').replaceAll('~1', '/');
    const { additionalProperty, allowedValues } = error.params;
    if (additionalProperty !== undefined) {
        const hint = (0,nearest.didYouMean)(additionalProperty, allowedKeys(error));
        return `unknown key ${(0,core_text/* quote */.hD)(additionalProperty)}${place && ` in ${place}`}; ${hint}`;
    }
    if (error.keyword === 'pattern')
        return `${place} must not be blank`;
    const fault = allowedValues ? `must be one of ${allowedValues.join(', ')}` : error.message;
    return `${place || 'the top level'} ${fault ?? 'is not valid'}`;
}
async function readJson(text, name) {
    const plain = (0,collections/* tryParseJson */.Bl)(text);
    if (plain !== undefined)
        return plain;
    if (/^[\w./-]+\.json$/.test(text))
        throw new errors/* GateError */.ue(`${name} is a symbolic link, which is not followed; name its target with --config`);
    const parsed = (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(6153)]).then(__webpack_require__.bind(__webpack_require__, 6153))).parseJson(text);
    if (!('problem' in parsed))
        return parsed.value;
    const line = (0,lines/* lineNumberAt */.bC)(text, parsed.problem.at?.start);
    throw new errors/* GateError */.ue(`${name}:${line}: ${parsed.problem.message}`);
}
async function parseConfig(text, name, ruleIds) {
    const value = await readJson(text, name);
    const [error] = validate_config_default()(value) ? [] : ((validate_config_default()).errors ?? []);
    if (error)
        throw new errors/* GateError */.ue(`${name}: ${describe(error)}`);
    const written = value;
    const config = {
        ...core_config/* DEFAULT_CONFIG */.PV,
        ...written,
        handoff: { ...core_config/* DEFAULT_CONFIG */.PV.handoff, ...written.handoff },
        tasker: { ...core_config/* DEFAULT_CONFIG */.PV.tasker, ...written.tasker },
        context: { ...core_config/* DEFAULT_CONFIG */.PV.context, ...written.context },
    };
    const used = [config, ...config.overrides].flatMap(({ rules }) => Object.keys(rules));
    const known = used.length > 0 ? await ruleIds() : [];
    const unknown = used.find((id) => !known.includes(id));
    if (unknown !== undefined) {
        throw new errors/* GateError */.ue(`${name}: unknown rule ${(0,core_text/* quote */.hD)(unknown)}; ${(0,nearest.didYouMean)(unknown, known)}`);
    }
    return config;
}


/***/ }),

/***/ 8147:
/***/ ((module) => {

// Generated by npm run bundle.

module.exports = validate10;
module.exports["default"] = validate10;
const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"handoff-gate configuration","description":"The file .handoff-gate.json at a repository's root.","type":"object","additionalProperties":false,"properties":{"$schema":{"type":"string"},"failOn":{"description":"The classification at which the gate fails.","enum":["operational","critical","never"],"default":"operational"},"ignore":{"description":"Paths that searches and changes pass over.","$ref":"#/definitions/globs"},"rules":{"$ref":"#/definitions/rules"},"overrides":{"description":"Rule settings for some files. A later entry wins.","type":"array","items":{"type":"object","additionalProperties":false,"required":["files","rules"],"properties":{"files":{"$ref":"#/definitions/globs"},"rules":{"$ref":"#/definitions/rules"}}}},"handoff":{"type":"object","additionalProperties":false,"properties":{"include":{"description":"Files that are packets, whatever they hold.","$ref":"#/definitions/globs"},"require":{"description":"Each glob must match a file.","$ref":"#/definitions/globs"},"maxAgeHours":{"description":"The freshness limit.","type":"number","exclusiveMinimum":0,"default":48},"clock":{"description":"With \"commit\", a packet that was fresh when it was committed only gets a warning later.","enum":["now","commit"],"default":"now"},"consumed":{"description":"A file of consumed tokens: one a line, or a JSON array.","type":"string"}}},"tasker":{"type":"object","additionalProperties":false,"properties":{"include":{"description":"Files that are exports, whatever their name.","$ref":"#/definitions/globs"},"allowCodes":{"description":"Action, event and state codes to accept although the catalog lacks them.","type":"array","items":{"type":"integer"}}}},"context":{"type":"object","additionalProperties":false,"properties":{"include":{"description":"More context files.","$ref":"#/definitions/globs"},"exclude":{"description":"Files that are not context.","$ref":"#/definitions/globs"}}},"tessl":{"type":"object","additionalProperties":false,"properties":{"workspace":{"description":"The value of --workspace in the tessl command.","type":"string"}}}},"definitions":{"globs":{"type":"array","items":{"type":"string","pattern":"\\S"}},"rules":{"description":"A severity, or \"off\", for each rule id that `handoff-gate explain` lists.","type":"object","additionalProperties":{"enum":["off","notice","warning","error","critical"]}}}};
const schema12 = {"type":"array","items":{"type":"string","pattern":"\\S"}};
const schema13 = {"description":"A severity, or \"off\", for each rule id that `handoff-gate explain` lists.","type":"object","additionalProperties":{"enum":["off","notice","warning","error","critical"]}};
const func2 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("\\S", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema11.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.$schema !== undefined){
if(typeof data.$schema !== "string"){
const err1 = {instancePath:instancePath+"/$schema",schemaPath:"#/properties/%24schema/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.failOn !== undefined){
let data1 = data.failOn;
if(!(((data1 === "operational") || (data1 === "critical")) || (data1 === "never"))){
const err2 = {instancePath:instancePath+"/failOn",schemaPath:"#/properties/failOn/enum",keyword:"enum",params:{allowedValues: schema11.properties.failOn.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.ignore !== undefined){
let data2 = data.ignore;
if(Array.isArray(data2)){
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
let data3 = data2[i0];
if(typeof data3 === "string"){
if(!pattern0.test(data3)){
const err3 = {instancePath:instancePath+"/ignore/" + i0,schemaPath:"#/definitions/globs/items/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/ignore/" + i0,schemaPath:"#/definitions/globs/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath:instancePath+"/ignore",schemaPath:"#/definitions/globs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.rules !== undefined){
let data4 = data.rules;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
let data5 = data4[key1];
if(!(((((data5 === "off") || (data5 === "notice")) || (data5 === "warning")) || (data5 === "error")) || (data5 === "critical"))){
const err6 = {instancePath:instancePath+"/rules/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/definitions/rules/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema13.additionalProperties.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/rules",schemaPath:"#/definitions/rules/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.overrides !== undefined){
let data6 = data.overrides;
if(Array.isArray(data6)){
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
let data7 = data6[i1];
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.files === undefined){
const err8 = {instancePath:instancePath+"/overrides/" + i1,schemaPath:"#/properties/overrides/items/required",keyword:"required",params:{missingProperty: "files"},message:"must have required property '"+"files"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data7.rules === undefined){
const err9 = {instancePath:instancePath+"/overrides/" + i1,schemaPath:"#/properties/overrides/items/required",keyword:"required",params:{missingProperty: "rules"},message:"must have required property '"+"rules"+"'"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
for(const key2 in data7){
if(!((key2 === "files") || (key2 === "rules"))){
const err10 = {instancePath:instancePath+"/overrides/" + i1,schemaPath:"#/properties/overrides/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data7.files !== undefined){
let data8 = data7.files;
if(Array.isArray(data8)){
const len2 = data8.length;
for(let i2=0; i2<len2; i2++){
let data9 = data8[i2];
if(typeof data9 === "string"){
if(!pattern0.test(data9)){
const err11 = {instancePath:instancePath+"/overrides/" + i1+"/files/" + i2,schemaPath:"#/definitions/globs/items/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/overrides/" + i1+"/files/" + i2,schemaPath:"#/definitions/globs/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
else {
const err13 = {instancePath:instancePath+"/overrides/" + i1+"/files",schemaPath:"#/definitions/globs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data7.rules !== undefined){
let data10 = data7.rules;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
for(const key3 in data10){
let data11 = data10[key3];
if(!(((((data11 === "off") || (data11 === "notice")) || (data11 === "warning")) || (data11 === "error")) || (data11 === "critical"))){
const err14 = {instancePath:instancePath+"/overrides/" + i1+"/rules/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/definitions/rules/additionalProperties/enum",keyword:"enum",params:{allowedValues: schema13.additionalProperties.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/overrides/" + i1+"/rules",schemaPath:"#/definitions/rules/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/overrides/" + i1,schemaPath:"#/properties/overrides/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/overrides",schemaPath:"#/properties/overrides/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.handoff !== undefined){
let data12 = data.handoff;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key4 in data12){
if(!(((((key4 === "include") || (key4 === "require")) || (key4 === "maxAgeHours")) || (key4 === "clock")) || (key4 === "consumed"))){
const err18 = {instancePath:instancePath+"/handoff",schemaPath:"#/properties/handoff/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data12.include !== undefined){
let data13 = data12.include;
if(Array.isArray(data13)){
const len3 = data13.length;
for(let i3=0; i3<len3; i3++){
let data14 = data13[i3];
if(typeof data14 === "string"){
if(!pattern0.test(data14)){
const err19 = {instancePath:instancePath+"/handoff/include/" + i3,schemaPath:"#/definitions/globs/items/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/handoff/include/" + i3,schemaPath:"#/definitions/globs/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
}
else {
const err21 = {instancePath:instancePath+"/handoff/include",schemaPath:"#/definitions/globs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data12.require !== undefined){
let data15 = data12.require;
if(Array.isArray(data15)){
const len4 = data15.length;
for(let i4=0; i4<len4; i4++){
let data16 = data15[i4];
if(typeof data16 === "string"){
if(!pattern0.test(data16)){
const err22 = {instancePath:instancePath+"/handoff/require/" + i4,schemaPath:"#/definitions/globs/items/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/handoff/require/" + i4,schemaPath:"#/definitions/globs/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
}
else {
const err24 = {instancePath:instancePath+"/handoff/require",schemaPath:"#/definitions/globs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data12.maxAgeHours !== undefined){
let data17 = data12.maxAgeHours;
if((typeof data17 == "number") && (isFinite(data17))){
if(data17 <= 0 || isNaN(data17)){
const err25 = {instancePath:instancePath+"/handoff/maxAgeHours",schemaPath:"#/properties/handoff/properties/maxAgeHours/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
else {
const err26 = {instancePath:instancePath+"/handoff/maxAgeHours",schemaPath:"#/properties/handoff/properties/maxAgeHours/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data12.clock !== undefined){
let data18 = data12.clock;
if(!((data18 === "now") || (data18 === "commit"))){
const err27 = {instancePath:instancePath+"/handoff/clock",schemaPath:"#/properties/handoff/properties/clock/enum",keyword:"enum",params:{allowedValues: schema11.properties.handoff.properties.clock.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data12.consumed !== undefined){
if(typeof data12.consumed !== "string"){
const err28 = {instancePath:instancePath+"/handoff/consumed",schemaPath:"#/properties/handoff/properties/consumed/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
else {
const err29 = {instancePath:instancePath+"/handoff",schemaPath:"#/properties/handoff/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data.tasker !== undefined){
let data20 = data.tasker;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key5 in data20){
if(!((key5 === "include") || (key5 === "allowCodes"))){
const err30 = {instancePath:instancePath+"/tasker",schemaPath:"#/properties/tasker/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data20.include !== undefined){
let data21 = data20.include;
if(Array.isArray(data21)){
const len5 = data21.length;
for(let i5=0; i5<len5; i5++){
let data22 = data21[i5];
if(typeof data22 === "string"){
if(!pattern0.test(data22)){
const err31 = {instancePath:instancePath+"/tasker/include/" + i5,schemaPath:"#/definitions/globs/items/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
else {
const err32 = {instancePath:instancePath+"/tasker/include/" + i5,schemaPath:"#/definitions/globs/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
}
else {
const err33 = {instancePath:instancePath+"/tasker/include",schemaPath:"#/definitions/globs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data20.allowCodes !== undefined){
let data23 = data20.allowCodes;
if(Array.isArray(data23)){
const len6 = data23.length;
for(let i6=0; i6<len6; i6++){
let data24 = data23[i6];
if(!(((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24))) && (isFinite(data24)))){
const err34 = {instancePath:instancePath+"/tasker/allowCodes/" + i6,schemaPath:"#/properties/tasker/properties/allowCodes/items/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
}
else {
const err35 = {instancePath:instancePath+"/tasker/allowCodes",schemaPath:"#/properties/tasker/properties/allowCodes/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
}
else {
const err36 = {instancePath:instancePath+"/tasker",schemaPath:"#/properties/tasker/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data.context !== undefined){
let data25 = data.context;
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
for(const key6 in data25){
if(!((key6 === "include") || (key6 === "exclude"))){
const err37 = {instancePath:instancePath+"/context",schemaPath:"#/properties/context/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data25.include !== undefined){
let data26 = data25.include;
if(Array.isArray(data26)){
const len7 = data26.length;
for(let i7=0; i7<len7; i7++){
let data27 = data26[i7];
if(typeof data27 === "string"){
if(!pattern0.test(data27)){
const err38 = {instancePath:instancePath+"/context/include/" + i7,schemaPath:"#/definitions/globs/items/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
else {
const err39 = {instancePath:instancePath+"/context/include/" + i7,schemaPath:"#/definitions/globs/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
}
else {
const err40 = {instancePath:instancePath+"/context/include",schemaPath:"#/definitions/globs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data25.exclude !== undefined){
let data28 = data25.exclude;
if(Array.isArray(data28)){
const len8 = data28.length;
for(let i8=0; i8<len8; i8++){
let data29 = data28[i8];
if(typeof data29 === "string"){
if(!pattern0.test(data29)){
const err41 = {instancePath:instancePath+"/context/exclude/" + i8,schemaPath:"#/definitions/globs/items/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
else {
const err42 = {instancePath:instancePath+"/context/exclude/" + i8,schemaPath:"#/definitions/globs/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
}
else {
const err43 = {instancePath:instancePath+"/context/exclude",schemaPath:"#/definitions/globs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
}
else {
const err44 = {instancePath:instancePath+"/context",schemaPath:"#/properties/context/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data.tessl !== undefined){
let data30 = data.tessl;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
for(const key7 in data30){
if(!(key7 === "workspace")){
const err45 = {instancePath:instancePath+"/tessl",schemaPath:"#/properties/tessl/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data30.workspace !== undefined){
if(typeof data30.workspace !== "string"){
const err46 = {instancePath:instancePath+"/tessl/workspace",schemaPath:"#/properties/tessl/properties/workspace/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
}
else {
const err47 = {instancePath:instancePath+"/tessl",schemaPath:"#/properties/tessl/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
}
else {
const err48 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}



/***/ })

};
;