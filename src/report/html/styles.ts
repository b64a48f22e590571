const THEME = `
:root{color-scheme:light dark;
--page:#f7f6f3;--card:#fff;--sunk:#f1efea;--line:#dedbd3;--edge:#85817a;--ink:#1e1d1b;--soft:#5b5852;
--accent:#24508f;--on-accent:#fff;--accent-wash:#e9f0fa;
--good:#19693d;--good-wash:#e8f4ec;--caution:#7d5200;--caution-wash:#fcf2d9;--bad:#ab2318;--bad-wash:#fceae7;
--mono:ui-monospace,"SF Mono","Cascadia Mono",Menlo,Consolas,"Liberation Mono",monospace}
@media screen and (prefers-color-scheme:dark){:root{
--page:#161615;--card:#1f1f1e;--sunk:#2a2928;--line:#3a3936;--edge:#87847d;--ink:#eeece7;--soft:#b1aea6;
--accent:#9cc0f7;--on-accent:#10203a;--accent-wash:#1c2a40;
--good:#7fd3a0;--good-wash:#172c20;--caution:#eec36b;--caution-wash:#30270f;--bad:#ff9f94;--bad-wash:#3a1c19}}
.good{--tone:var(--good);--wash:var(--good-wash)}
.caution{--tone:var(--caution);--wash:var(--caution-wash)}
.bad{--tone:var(--bad);--wash:var(--bad-wash)}
.neutral{--tone:var(--soft);--wash:var(--sunk)}
`;

const BASE = `
*{box-sizing:border-box;margin:0}
body{background:var(--page);color:var(--ink);overflow-wrap:anywhere;
font:1rem/1.5 system-ui,-apple-system,"Segoe UI","Liberation Sans",sans-serif}
header,main,footer{max-width:50rem;margin:auto;padding:0 1.25rem}
header{padding-top:2.5rem;padding-bottom:1.5rem}
footer{padding-top:2.5rem;padding-bottom:3rem;color:var(--soft);font-size:.875rem}
footer p+p{margin-top:.5rem}
h1+p{margin-top:.5rem}
h1{font-size:1.875rem;line-height:1.2;letter-spacing:-.015em}
h2{font-size:1.25rem;line-height:1.3}
h3,.part{font-size:1.0625rem;line-height:1.3}
section{margin-top:2rem}
section>:is(h2,h3){margin-bottom:.75rem}
ul{padding:0;list-style:none}
p{text-wrap:pretty}
a{color:var(--accent)}
code{font:.875em/1.5 var(--mono);unicode-bidi:isolate}
summary{cursor:pointer}
:focus-visible{outline:3px solid var(--accent);outline-offset:2px}
.brand{color:var(--soft);font-size:.875rem;font-weight:600;margin-bottom:.5rem}
.soft{color:var(--soft)}
.small{font-size:.875rem}
.spoken{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}
.stack>*+*{margin-top:.75rem}
.card{background:var(--card);border:1px solid var(--line);border-radius:.625rem}
.rows>*{padding:.875rem 1.125rem}
.rows>*+*{border-top:1px solid var(--line)}
.pair{display:grid;grid-template-columns:9.5rem minmax(0,1fr);gap:.25rem 1rem}
.pair>dt{font-weight:600}
.facts{margin-top:1rem;font-size:.875rem}
.facts .pair{grid-template-columns:6rem minmax(0,1fr);padding:.125rem 0}
.facts dt{color:var(--soft);font-weight:400}
.facts code{font-size:.8125rem}
.fold>summary{color:var(--accent);font-size:.875rem;padding:.25rem 0}
`;

const STATUS = `
.icon{width:1.25em;height:1.25em;flex:none;color:var(--tone);fill:none;stroke:currentColor;stroke-width:1.9;
stroke-linecap:round;stroke-linejoin:round}
.badge>.icon{align-self:center}
.badge{display:inline-flex;align-items:baseline;gap:.3em;padding:.125rem .5rem .125rem .375rem;border-radius:1rem;
background:var(--wash);color:var(--tone);font-size:.8125rem;font-weight:600;white-space:nowrap}
.banner{display:flex;gap:.875rem;padding:1.125rem;background:var(--wash);border-radius:.625rem;
border:1px solid color-mix(in srgb,var(--tone) 30%,transparent)}
.banner>.icon{font-size:1.375rem}
.banner .headline{font-size:1.25rem;line-height:1.35;font-weight:700;margin-bottom:.25rem}
`;

const FINDINGS = `
.finding>*+*{margin-top:.5rem}
.finding .title{display:flex;gap:.25rem .625rem;align-items:flex-start;font-weight:600}
.finding .title .badge{flex:none}
.finding .quoted{font-weight:400}
.source{background:var(--sunk);border-radius:.375rem;overflow:hidden}
.source>*{padding:.375rem .75rem}
.source>*+*{border-top:1px solid var(--line)}
.related{margin-left:1.25rem}
.full-text p{white-space:pre-wrap;margin-block:.25rem}
.line{display:flex;gap:.875rem}
.line>.number{color:var(--soft);flex:none;user-select:none}
.line>code{white-space:pre-wrap;min-width:0}
mark{background:var(--wash);color:inherit;text-decoration:underline 2px var(--tone);text-underline-offset:.25em;
text-decoration-skip-ink:none}
.unseen{display:inline-block;margin:0 1px;padding:0 .2em;border:1px dashed var(--edge);border-radius:.25em;
font:400 .75rem/1.4 var(--mono);white-space:nowrap}
.placed{display:flex;flex-wrap:wrap;justify-content:space-between;align-items:baseline;gap:0 1rem;padding:.0625rem 0}
.placed>*{min-width:0}
.placed .soft{font-size:.8125rem}
`;

const FILES = `
.tree{padding:.625rem 1.125rem}
.tree ul ul{margin-left:.3rem;padding-left:1rem;border-left:1px solid var(--line)}
.tree summary,.tree .placed{padding:.1875rem 0}
.tree .badge{margin-left:.5rem;padding-block:0;vertical-align:middle}
.changes li{display:flex;gap:.75rem;align-items:baseline}
.changes .kind{flex:none;width:4.5rem;font-size:.875rem;font-weight:600}
`;

const TABLE = `
.scroll{overflow-x:auto;position:relative}
table{width:100%;border-collapse:collapse;font-size:.9375rem}
th,td{padding:.1875rem .625rem;text-align:left;vertical-align:baseline}
tr>:first-child{padding-left:1.125rem;min-width:10rem}
tr>:last-child{padding-right:1.125rem}
tbody tr{border-top:1px solid var(--line)}
tbody th{font-weight:400;width:100%;max-width:0;overflow:hidden;white-space:nowrap;text-overflow:ellipsis}
#overview{margin-inline:min(0rem,max(-10rem,25rem - 50vw))}
td .badge{padding-block:0}
thead th{font-size:.8125rem;white-space:nowrap}
thead button{all:unset;cursor:pointer;padding:.25rem 0}
thead button:focus-visible{outline:3px solid var(--accent)}
thead button::after{content:" \\2195";color:var(--soft)}
[aria-sort=ascending] button::after{content:" \\2191";color:inherit}
[aria-sort=descending] button::after{content:" \\2193";color:inherit}
.count{text-align:right;white-space:nowrap;font-variant-numeric:tabular-nums}
.packet{margin-top:3rem;padding-top:2rem;border-top:2px solid var(--line)}
`;

const NARROW = `
@media (max-width:36rem){
header,main,footer{padding-inline:1rem}
header{padding-top:1.5rem}
h1{font-size:1.5rem}
.pair,.facts .pair{grid-template-columns:minmax(0,1fr)}
.finding .title{flex-direction:column}
.facts .pair{gap:0}
.banner{gap:.625rem;padding:.875rem}
.banner .headline{font-size:1.125rem}
.rows>*{padding-inline:.875rem}}
`;

/** Shared by the reports and the buyer's page. Their policies forbid `style` attributes. */
export const STYLES = THEME + BASE + STATUS + FINDINGS + FILES + TABLE + NARROW;
