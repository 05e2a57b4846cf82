export const STYLE = `
:root { color-scheme: light; }
body { max-width: 60rem; margin: 2.5rem auto; padding: 0 1.25rem; color: #1b1f24; background: #fff;
  font: 15px/1.55 "Segoe UI", "Helvetica Neue", Arial, "Liberation Sans", "DejaVu Sans",
    "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "Source Han Sans SC", sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 .3rem; font-size: 1.75em; line-height: 1.25; }
h2 { margin: 2.4rem 0 .8rem; padding-bottom: .3rem; border-bottom: 2px solid #1b1f24; font-size: 1.2em; }
h3 { margin: 1.4rem 0 .4rem; font-size: 1em; }
h4 { margin: .9rem 0 .3rem; font-size: .9em; }
h2, h3, h4, summary { break-after: avoid; }
p { margin: .5rem 0; }
a { color: #0b4f9e; }
time { white-space: nowrap; }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1.1rem; margin-top: 1rem; font-size: .92em; }
code { font: .87em/1.5 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
table { width: 100%; margin: .6rem 0; border-collapse: collapse; table-layout: fixed; }
th, td { padding: .4rem .6rem; border-bottom: 1px solid #d8dde3; text-align: left; vertical-align: top; }
th { color: #4a535e; font-weight: 600; }
tr { break-inside: avoid; }
.facts th { width: 22%; }
.list { font-size: .92em; }
.list th { background: #f1f3f6; }
.kind { margin: 0; color: #4a535e; font-weight: 600; letter-spacing: .04em; }
.quiet { color: #59626d; font-weight: normal; }
.text { white-space: pre-wrap; unicode-bidi: plaintext; }
.block { margin: .4rem 0; padding: .7rem .9rem; border: 1px solid #d8dde3; background: #fafbfc; }
.note { padding: .5rem .8rem; border-left: 4px solid #8a939e; background: #f1f3f6; }
.warning { border-color: #b45309; background: #fdf3e3; }
.published { margin: .8rem 0; padding: 0 .4rem; border: 1px solid #1a7f4b; border-left-width: 4px; }
.published tr:last-child > * { border: 0; }
.flag { color: #a3200f; font-weight: 600; }
ins { background: #d7f2df; }
del { background: #fde0dc; }
details { border-bottom: 1px solid #d8dde3; }
details[open] { padding-bottom: .8rem; }
details .block { font-size: .92em; }
summary { padding: .4rem 0; cursor: pointer; }
@page { margin: 16mm 14mm 18mm;
  @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; } }
@media print {
  body { max-width: none; margin: 0; padding: 0; font-size: 9.5pt; }
  nav { display: none; }
  a { color: inherit; text-decoration: none; }
}
`;

export const LANDSCAPE = `
body { max-width: 80rem; }
@page { size: landscape; }
`;
