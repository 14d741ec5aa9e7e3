"use strict";exports.id=6003,exports.ids=[6003],exports.modules={6003:((I,E,a)=>{a.r(E),a.d(E,{renderContextMarkdown:()=>C,renderScenarioMarkdown:()=>O});var p=a(2020),e=a(6412),s=a(1150),M=a(5594);const j=500,D=15e4,$=({context:{files:r}})=>[`### Context files: ${(0,p.zD)(r.length)}`,r.length>0?(0,s.Dw)(r.length,"file",(0,s.i0)(r,j)):""];function C(r){const d=r.files.flatMap(({path:f,findings:u})=>u.map(_=>(0,s.dY)(f,_,void 0)));return(0,s.Al)([...$(r),"### Health",d.join(`
`)||"No findings."])}function O(r){const{scenario:d,notes:f}=r,u=(d?.suggestions??[]).map(({id:T,subject:h,reason:g})=>[(0,e.code)(T),(0,e.code)(h),g]),_=d&&Buffer.byteLength(d.command)<=D;return(0,s.Al)(["## handoff-gate: Tessl scenarios",...u.length>0?["### Chosen commits",(0,s.tp)(["Commit","Subject","Why"],u)]:[],...$(r),...d?["### Command",_?(0,e.fence)(d.command,"sh"):"It is too long to show here; see the `tessl-command` output."]:[],...(0,s.RG)(f),..._?["### Next steps",(0,s.u_)((0,M.Zn)(d))]:[]])}}),1150:((I,E,a)=>{a.d(E,{Al:()=>O,Dw:()=>C,Nm:()=>u,RG:()=>P,TM:()=>D,bY:()=>_,dY:()=>T,f0:()=>x,i0:()=>L,n_:()=>M,tp:()=>r,u_:()=>h,wx:()=>$});var p=a(2020),e=a(6412),s=a(5594);const M={CLEAN:"\u2705",OPERATIONAL:"\u274C",CRITICAL:"\u{1F6D1}"},j={critical:"\u{1F6D1}",error:"\u274C",warning:"\u26A0\uFE0F",notice:"\u2139\uFE0F"},D=(n,o)=>`<details>
<summary>${n}</summary>

${o}

</details>`,$=10,C=(n,o,t)=>n>$?D((0,p.LS)(n,o),t):t,O=n=>(0,e.withoutCommands)(`${n.filter(Boolean).join(`

`)}
`),r=(n,o)=>[n,n.map(()=>"---"),...o].map(t=>`| ${t.map(e.cell).join(" | ")} |`).join(`
`);function d(n,o,t){const c=(0,e.code)(o===void 0?n:`${n}:${o}`);return t?`[${c}](${t(n,o)})`:c}const f=({name:n,status:o})=>{const t=`${s.j7[o]}\xA0${(0,s.Tq)(n).replace(" ","\xA0")}`;return o==="fail"?`**${t}**`:t},u=(n,o)=>r(["File","Result","Checks"],n.map(({path:t,label:c,classification:l,checks:i})=>[`${d(t,void 0,o)}<br><sub>${c}</sub>`,`${M[l]}\xA0${l}`,i.filter(({status:m})=>m!=="skip").map(f).join("\xA0 ")]));function _({path:n,checks:o,answers:t,note:c}){const l=o.flatMap(({name:i,status:m,detail:A})=>[`- ${s.j7[m].replace("-","\u2013")} **${(0,s.Tq)(i)}:** ${(0,e.prose)(A)}`,...(0,s.mW)(i,t).map(([R,B])=>`  - ${R}: ${(0,e.code)(B)}`)]);return`${(0,e.code)(n)}${c?`: ${(0,e.prose)(c)}`:""}

${l.join(`
`)}`}function T(n,{severity:o,line:t,message:c,rule:l,recovery:i},m){const A=o==="warning"||o==="notice"?`. ${(0,e.prose)((0,s.jx)(i)[0])}`:"";return`- ${j[o]} ${d(n,t,m)} ${(0,e.prose)(c)}${A} <sub>${o} \xB7 ${l}</sub>`}function h(n){const o=(t,c)=>{const[l,i]=(0,s.jx)(t),m=`${c+1}. `;return m+(0,e.prose)(l)+(i?`
${(0,e.fence)(i,"sh").replace(/^/gm," ".repeat(m.length))}`:"")};return n.map(o).join(`
`)}const g=n=>n>0?[`\u2026and ${(0,p.zD)(n)} more.`]:[];function L(n,o){const t=n.slice(0,o).map(({path:c,tool:l,reason:i})=>[(0,e.code)(c),l,i]);return[r(["File","Tool","Why it counts"],t),...g(n.length-o)].join(`

`)}const x=({skipped:n},o)=>[n.slice(0,o).map(({path:t,reason:c})=>`- ${(0,e.code)(t)}: ${(0,e.prose)(c)}`).join(`
`),...g(n.length-o)].join(`

`),P=n=>n.map(o=>`<sub>Note: ${(0,e.prose)(o)}</sub>`)})};
