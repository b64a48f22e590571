/** What the buyer's page adds to the reports' styles. */
export const PAGE_STYLES = `
footer pre{white-space:pre-wrap;font:.75rem/1.5 var(--mono)}
.chapter{margin-top:2.5rem}
.chapter section{margin-top:1.5rem}
button{font:inherit;font-weight:600;min-height:2.75rem;padding:.375rem 1.125rem;border-radius:.5rem;cursor:pointer;
color:var(--ink);background:var(--card);border:1px solid var(--edge)}
button:hover{background:var(--sunk)}
button.primary{color:var(--on-accent);background:var(--accent);border-color:var(--accent)}
button.primary:hover{filter:brightness(1.12)}
.buttons{display:flex;flex-wrap:wrap;gap:.625rem;justify-content:center}

.picker{display:flex;align-items:center;gap:1rem;border-radius:.625rem;background:var(--card)}
.picker .name{font-weight:600}
.picker.waiting{flex-direction:column;padding:2.5rem 1rem;text-align:center;border:2px dashed var(--edge)}
.picker.waiting .name{font-size:1.25rem}
.picker.waiting>.icon{--tone:var(--accent);font-size:2rem;stroke-width:1.5;margin-bottom:-.25rem}
.picker.filled{flex-wrap:wrap;justify-content:space-between;gap:.5rem 1rem;padding:.625rem .75rem .625rem 1.125rem;
border:1px solid var(--line)}
.picker.filled button{min-height:2.25rem;padding:.25rem .75rem;font-size:.875rem;font-weight:400}
.picker.dragging{background:var(--accent-wash);border-color:var(--accent);border-style:solid}

#status>*,.choices,.seller{margin-top:.75rem}
.banner a{display:inline-block;margin-top:.25rem;color:inherit;font-weight:600}
.working{padding:1.125rem;font-weight:600}
progress{display:block;width:100%;margin-top:.5rem;accent-color:var(--accent)}
.choices button{width:100%;margin-bottom:.375rem;text-align:left;color:var(--accent);border-color:var(--line)}
.choices.chosen{position:relative;background:var(--card);max-height:10rem;overflow-y:auto;padding:.375rem;border:1px solid var(--line);border-radius:.625rem}
.chosen button{min-height:2rem;margin:0;padding:.125rem .75rem;border-color:transparent;background:none;font-weight:400}
.chosen [aria-current=true]{color:var(--ink);background:var(--accent-wash);font-weight:600}

.seller{padding:1rem 1.125rem .625rem}
.seller label{font-weight:600}
.seller label span{font-weight:400}
textarea{display:block;width:100%;min-height:2.625rem;max-height:9rem;field-sizing:content;resize:none;
margin-top:.5rem;padding:.5rem .75rem;font:1rem/1.5 var(--mono);color:inherit;background:var(--card);
border:1px solid var(--edge);border-radius:.5rem}
textarea:focus-visible{outline-offset:-1px;outline-width:2px}
textarea[aria-invalid=true]{border-color:var(--bad)}
.fault{display:flex;gap:.375rem;margin-block:.375rem;color:var(--tone)}
.identities{display:flex;flex-wrap:wrap;align-items:center;gap:0 1rem;margin-top:.25rem}
.identities button{min-height:2rem;padding:0;border:0;background:none;color:var(--accent);font-weight:400;
text-decoration:underline;text-underline-offset:.2em}
.identity{display:inline-flex;align-items:center;gap:.625rem;margin-block:.25rem;padding-inline:.625rem;
background:var(--sunk);border-radius:.375rem}
.identity button{flex:none}

.answer>dt{display:flex;gap:.5rem}
.answer>dt>.icon{margin-top:.125rem}
.answer>dd>*+*{margin-top:.25rem}
.value:has(+.value)>span,.value+.value>span{display:block}
@media (max-width:36rem){.seller{padding-inline:.875rem}.picker.filled{padding-left:.875rem}
.waiting .buttons{flex-direction:column;width:min(100%,15rem)}.picker.waiting{padding-block:1.75rem}}
`;
