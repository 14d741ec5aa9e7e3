"use strict";exports.id=7911,exports.ids=[7911],exports.modules={7911:(($,r,s)=>{s.d(r,{commandHelp:()=>d,generalHelp:()=>m});var i=s(7593),o=s(9364);function p(n){const e=Math.max(...n.map(([t])=>t.length));return n.map(([t,a])=>`  ${t.padEnd(e)}  ${a}`).join(`
`)}function l(n){const{value:e,repeats:t,help:a}=i.l[n];return typeof e=="object"?[`--${n} VALUE`,`${a}: ${e.join(", ")}`.replace(/( \(default.*\))(: .*)/,"$2$1")]:[`--${n}${e?` ${e}`:""}`,t?`${a} (may be repeated)`:a]}const c=n=>`Examples:
${n.map(e=>`  handoff-gate ${e}`).join(`
`)}`;function d(n){const e=o.L[n];return`${[`Usage: handoff-gate ${n} [OPTIONS] ${e.operands}`.trim(),`${e.summary}.
${e.details}`,`Options:
${p(e.options.map(l))}`,c(e.examples)].join(`

`)}
`}function m(){return`${["Usage: handoff-gate [COMMAND] [OPTIONS]","Checks the handoff packets, Tasker exports and context files that AI agents leave in a repository.",`Commands:
${p(Object.entries(o.L).map(([e,{operands:t,summary:a}])=>[`${e} ${t}`,a]))}`,"Exit codes: 0 the gate passes, 1 it fails, 2 it could not check.",c(["init","check --all","check --help"])].join(`

`)}
`}})};
