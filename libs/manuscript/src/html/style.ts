/** `draft` is the program's own words, which every printed page repeats. */
export const styleSheet = (draft: string | null): string => `
@page { size: A4; margin: 22mm 20mm;
  @bottom-center { content: counter(page); font: 9pt sans-serif; color: #555; }
  ${draft ? `@top-center { content: "${draft}"; font: bold 9pt sans-serif; color: #a61b1b; }` : ''}
}
html { color: #1a1a1a; background: #fff; font: 17px/1.6 Georgia, "Noto Serif", serif; }
html:lang(zh) { line-height: 1.8;
  font-family: "Songti SC", "Noto Serif CJK SC", "Source Han Serif SC", SimSun, serif; }
body { max-width: 42rem; margin: 3rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1, h2, h3, h4, h5, h6, th, .draft, .label {
  font-family: system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif; }
h1, h2, h3, h4, h5, h6 { line-height: 1.3; margin: 1.6em 0 .5em; break-after: avoid; }
h1 { font-size: 1.9em; margin-top: .8em; }
h2 { font-size: 1.3em; }
h3, h4, h5, h6 { font-size: 1.05em; }
p, li { orphans: 2; widows: 2; }
a { color: #1c4f9c; }
sup { line-height: 0; font-size: .7em; }
sup a { text-decoration: none; }
blockquote { margin: 1em 0; padding-left: 1em; border-left: 3px solid #bbb; color: #444; }
table { width: 100%; margin: 1em 0; border-collapse: collapse; font-size: .92em; }
th, td { padding: .3em .6em; border: 1px solid #bbb; text-align: left; vertical-align: top; }
th { background: #f2f2f2; }
tr, footer li { break-inside: avoid; }
figure { margin: 1.2em 0; text-align: center; break-inside: avoid; }
figcaption { color: #555; font-size: .85em; }
.draft { padding: .4em .8em; border: 2px solid; color: #a61b1b; font-weight: bold; }
.label { color: #555; font-size: .85em; }
footer { margin-top: 2em; border-top: 1px solid #bbb; font-size: .88em; }
footer ol { padding-left: 2.6em; }
@media print {
  html { font-size: 11pt; }
  body { max-width: none; margin: 0; padding: 0 1px; }
  a { color: inherit; }
  footer a[href^="http"]::after { content: " <" attr(href) ">"; overflow-wrap: anywhere; }
}
`;
