"use strict";exports.id=2961,exports.ids=[2961,9929],exports.modules={2961:((W,v,o)=>{o.r(v),o.d(v,{init:()=>Y});var s=o(3024),C=o(3590),p=o(4296),L=o(6419),w=o(2091),I=o(2020),E=o(4101),y=o(9929),i=o(6760),k=o(6673),r=o(1497),d=o(8022),m=o(9532);const c=493,h=t=>/^[^#\n]*(?<![\w.-])handoff-gate(?![\w./-])|# handoff-gate\r?$/m.test(t);function F(t,e){const[n=""]=/^(?:#!.*\r?(?:\n|$))?(?:\s*\. .*husky\.sh"?\r?\n)?/.exec(t)??[],a=(0,m.vN)(t);return n+(/[^\n]$/.test(n)?a:"")+e.join(a)+a+t.slice(n.length)}function O(t,e){let n="pre-commit.earlier";for(;(0,s.lstatSync)((0,i.join)((0,i.dirname)(t),n),{throwIfNoEntry:!1});)n+="~";const a=[`earlier="$(dirname "$0")/${n}"`,'[ ! -x "$earlier" ] || exec "$earlier" "$@"'];(0,s.renameSync)(t,(0,i.join)((0,i.dirname)(t),n));try{(0,y.replaceFile)(t,["#!/bin/sh",...e,...a,""].join(`
`),c)}catch(f){throw(0,s.renameSync)((0,i.join)((0,i.dirname)(t),n),t),f}return`now runs the gate; the earlier hook is kept beside it as ${n}, and runs as it did`}function A(t,e,n){const a=(0,s.lstatSync)(t,{throwIfNoEntry:!1});if(!a)return(0,y.replaceFile)(t,[...n?[]:["#!/bin/sh"],...e,""].join(`
`),c),"now checks each commit";const f=(0,s.existsSync)(t)?(0,s.readFileSync)(t,"latin1"):"",l=n||process.platform==="win32"||(a.mode&64)!==0;if(l&&h(f))return"already calls the gate";const u=/^#!.*\b(?:ba|da|z|k)?sh\b/.test(f)||!/^#!|\0/.test(f);if(!n&&!(a.isFile()&&u&&l))return O(t,e);const g=e.map(S=>Buffer.from(S).toString("latin1"));return(0,y.replaceFile)(t,Buffer.from(F(f,g),"latin1")),"now runs the gate first, and then what it ran before"}const P=".github/workflows/handoff-gate.yml",T="OWNER/handoff-gate@main",N=t=>`name: handoff-gate

on:
  pull_request:
  merge_group:
  workflow_dispatch:
    inputs:
      commits:
        description: Commits for the tessl command (empty to have some suggested)
      workspace:
        description: Tessl workspace

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: handoff-gate-\${{ github.event.pull_request.number || github.run_id }}

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: ${t}
        with:
          commits: \${{ inputs.commits }}
          workspace: \${{ inputs.workspace }}
`,G=t=>`pre-commit:
  commands:
    handoff-gate:
      run: ${t} check --staged
`,H=t=>`repos:
  - repo: local
    hooks:
      - id: handoff-gate
        name: handoff-gate
        entry: ${t} check --discover --
        language: system
        require_serial: true
`;var D=o(5230);const K=[{files:["lefthook",".lefthook",".config/lefthook"].flatMap(t=>["yml","yaml","toml","json"].map(e=>`${t}.${e}`)),recipe:G},{files:[".pre-commit-config.yaml"],recipe:H}];function B(t){const e=(0,r.ZU)(D._c,process.cwd()),n=e&&(0,r.iZ)(t,(0,i.join)(e,D._c));if(!n||(0,r._K)(n)){const l=(0,D.fG)(t,t);return{program:l,lines:[`${l} check --staged || exit $? # handoff-gate`]}}const a=(0,k.G)(n);return{program:a,lines:[`gate=${a}`,'[ -e "$gate" ] || gate="$(git rev-parse --git-common-dir)/../$gate" # a worktree may have no node_modules','"$gate" check --staged || exit $?']}}function U(t,e){return(0,i.basename)(e)==="_"&&(0,i.basename)((0,i.dirname)(e))===".husky"?(0,i.dirname)(e):[t,process.cwd()].map(n=>(0,i.join)(n,".husky")).find(s.existsSync)}async function b(t,e){const{root:n}=t,{program:a,lines:f}=B(n),l=await(0,d.gG)(e,["config","--type=path","core.hooksPath"]),u=l===void 0?(0,i.join)(e.commonDirectory,"hooks"):(0,i.resolve)(n,l),g=(x,j)=>{const $=(0,i.join)(x,"pre-commit");return[`Hook: ${(0,k.G)((0,r.iZ)(n,$))} ${A($,f,j)}.`,.../^node ["']?(?:\/|\w:)/.test(a)?["  It names this copy of handoff-gate by its full path. For other machines, install it in the project."]:[]]},S=U(n,u);if(S!==void 0)return[...g(S,!0),...u.startsWith(S)?[]:["  husky is not switched on in this clone; run: npx husky"]];for(const{files:x,recipe:j}of K){const $=x.find(R=>(0,s.existsSync)(t.absolute(R)));if($!==void 0)return h((0,s.readFileSync)(t.absolute($),"utf8"))?[`Hook: ${$} already calls the gate.`]:[`Hook: add this to ${$}:`,"",j(a).trimEnd().replace(/^/gm,"  "),""]}return(0,s.statSync)(u,{throwIfNoEntry:!1})?.isDirectory()===!1?["Hook: none was added, because core.hooksPath switches hooks off. Unset it, and run init again."]:l!==void 0&&await(0,d.gG)(e,["config","--local","core.hooksPath"])===void 0?["Hook: core.hooksPath is set for all your repositories, so it was left alone. Add this to the hook there:","",`  ${a} check --staged || exit $?`,""]:g(u,!1)}var X=o(6657),M=o(5107);function Z(t){const e=t.read("package.json",L.$D),n=(0,w.qf)(e)?(0,E.B)((0,C.D)(e.bytes).text):void 0,f=((0,E.u)(n)?[n.devDependencies,n.dependencies].filter(E.u):[]).map(g=>g["handoff-gate"]).find(g=>typeof g=="string")??"",[,l,u="main"]=/^(?:github:|[\w+:/@]*github\.com[:/])?(\w[\w-]*\/[\w.-]+?)(?:\.git)?(?:#([\w./-]+))?$/.exec(f)??[];return l&&!l.endsWith(".tgz")?`${l}@${u}`:void 0}function z(t,e){const[n,a]=[t.absolute(P),N(e??T)];if((0,s.existsSync)(n)||!(0,y.createFile)(n,a))return[`Workflow: ${P} is already there.`];const l=`  On line ${a.split(`
`).findIndex(u=>u.includes(T))+1}, replace ${T} with the repository and ref that host the Action.`;return[`Workflow: wrote ${P}; commit it.`,...e?[]:[l]]}async function Y({options:{action:t}}){if(t!==void 0&&!/^\w[\w-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(t))throw new p.ue(`--action must be OWNER/REPO@REF, not ${(0,I.hD)(t)}`);const e=await(0,M.OH)(),{directory:n}=e,a=await b(n,(0,M.Cc)(e,"run git init first"));return await(0,X.cv)(...a,...z(n,t??Z(n))),0}}),9929:((W,v,o)=>{o.r(v),o.d(v,{createFile:()=>k,replaceFile:()=>i});var s=o(3024),C=o.n(s),p=o(6760),L=o.n(p),w=o(4296);function I(){for(const[r,d]of[["SIGINT",130],["SIGTERM",143]])process.listenerCount(r)===0&&process.on(r,()=>process.exit(d))}function E(r,d){try{return d()}catch(m){throw new w.ue(`cannot write ${r}: ${(0,w.rl)(m)}`)}}function y(r,d,m){I(),(0,s.mkdirSync)((0,p.dirname)(r),{recursive:!0});const c=(0,p.join)((0,p.dirname)(r),`.${(0,p.basename)(r).slice(0,40)}.${process.pid}.${Math.random().toString(36).slice(2)}.tmp`);try{return(0,s.writeFileSync)(c,d,{flag:"wx",flush:!0}),m(c)}finally{(0,s.rmSync)(c,{force:!0})}}function i(r,d,m){E(r,()=>{const c=(0,s.statSync)(r,{throwIfNoEntry:!1});if(c&&!c.isFile()){(0,s.writeFileSync)(r,d);return}c&&(0,s.accessSync)(r,s.constants.W_OK);const h=c?s.realpathSync.native(r):r;y(h,d,F=>{const O=m??c?.mode;O!==void 0&&(0,s.chmodSync)(F,O),(0,s.renameSync)(F,h)})})}function k(r,d){const m=c=>{try{try{(0,s.linkSync)(c,r)}catch(h){if((0,w.$N)(h)==="EEXIST")throw h;(0,s.copyFileSync)(c,r,s.constants.COPYFILE_EXCL)}return!0}catch(h){if((0,w.$N)(h)==="EEXIST")return!1;throw h}};return E(r,()=>y(r,d,m))}})};
