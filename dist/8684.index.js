"use strict";
exports.id = 8684;
exports.ids = [8684];
exports.modules = {

/***/ 8684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileGlobs: () => (/* binding */ compileGlobs)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/** A directory's name matches all that is in it, and a leading `!` takes paths out again. */
function compileGlobs(globs) {
    const compile = (list) => {
        const bare = list.map((glob) => glob.replace(/^!?\.?\/?(?<!\.)|\/$/g, '') || '**');
        return picomatch__WEBPACK_IMPORTED_MODULE_0___default()(bare.flatMap((glob) => (/[*?]/.test(glob.slice(glob.lastIndexOf('/') + 1)) ? glob : [glob, `${glob}/**`])), { dot: true, windows: false });
    };
    const wanted = compile(globs.filter((glob) => !glob.startsWith('!')));
    const unwanted = compile(globs.filter((glob) => glob.startsWith('!')));
    return (path) => wanted(path) && !unwanted(path);
}


/***/ })

};
;