import { isPerson } from '#tasks';
import type { Article } from '../record/article.js';
import type { TaskRecord } from '../record/task-record.js';
import type { Wording } from './edition.js';
import { code, excerpt, facts, fileLink, folded, lines, markup } from './markup.js';
import { note, quiet, table, text, type Part } from './markup.js';
import { act, findingName } from './names.js';

type Section = Article['sections'][number];

/** The text is shown as its bytes are, not rendered, since those are what was approved. */
export function textAndEvidence(record: TaskRecord, wording: Wording): Part {
  const { say } = wording;
  const { published, article, draft } = record;
  const block = (value: string): Part => markup`<div class="text block">${value}</div>`;
  if (published.length === 0 && draft === null) return markup`<p>${say.noText}</p>`;
  return [
    published.map(({ receipt, text: bytes }) => [
      markup`<h3>${say.publishedText} ${fileLink(receipt.file)}</h3>`,
      block(bytes),
    ]),
    published.length === 0 && draft !== null && [note(say.draft), block(draft)],
    article && [
      markup`<h3>${say.bySentence}</h3>`,
      article.sections.map((section) => sentences(section, article, record, wording)),
    ],
  ];
}

function sentences(section: Section, article: Article, record: TaskRecord, wording: Wording): Part {
  const { say, term } = wording;
  const findings = (sentence: number | null): Part[] =>
    article.findings
      .filter((one) => one.sectionId === section.id && one.sentence === sentence)
      .filter(({ severity }) => severity === 'serious')
      .map((one) =>
        lines([
          findingName(one.code, one.message, wording),
          one.waiver && `${say.waivedBy}${say.colon}${one.waiver.by}`,
        ]),
      );
  const rows = section.sentences.map((sentence, index) => {
    const { citations, passage, label, judgedBy } = sentence;
    const source = record.sources.findLast(({ id }) => id === passage?.sourceId);
    const onPage = passage?.page ? say.onPage.replace('#', String(passage.page)) : '';
    const verdict = label && term('label', label);
    return [
      lines([
        [sentence.text, ' ', quiet(citations.map((number) => `[${number}]`))],
        ...findings(index + 1),
      ]),
      passage && [text(passage.quote), quiet(`— ${source?.title ?? passage.sourceId}${onPage}`)],
      lines([
        label === 'unsupported' ? markup`<span class="flag">${verdict}</span>` : verdict,
        judgedBy && quiet(term('judge', judgedBy)),
        !label && quiet(citations.length === 0 ? say.uncited : say.unchecked),
      ]),
      authorOf(sentence, record, wording),
    ];
  });
  const columns = [
    [say.sentence, 36],
    [say.passage, 36],
    [say.check, 16],
    [say.author, 12],
  ] as const;
  return [
    section.heading !== '' && markup`<h4>${section.heading}</h4>`,
    lines(findings(null)),
    table(columns, rows),
  ];
}

function authorOf(
  { author, step }: Section['sentences'][number],
  { modelCalls }: TaskRecord,
  { say }: Wording,
): Part {
  if (isPerson(author)) return markup`<strong>${author}</strong>`;
  const call = modelCalls.find((one) => one.step === step && one.response);
  if (!call) return say.program;
  const link = markup`<a href="#call-${call.seq}">${say.call} ${call.seq}</a>`;
  return lines([call.extractive ? say.extraction : say.model, link]);
}

export function sources(record: TaskRecord, wording: Wording): Part {
  const { say, time } = wording;
  if (record.sources.length === 0) return markup`<p>${say.none}</p>`;
  return record.sources.map(
    ({ id, title, url, date, text: whole, file, addedAt, addedBy, removedAt }) =>
      folded(
        [
          markup`${id}. <strong>${title}</strong> `,
          date !== null && quiet(`${date} `),
          url !== null && quiet(code(url)),
          removedAt !== null &&
            markup` <span class="flag">${say.removed} ${time(removedAt)}</span>`,
        ],
        [
          facts([
            [say.addedBy, act({ by: addedBy, at: addedAt }, wording)],
            [say.file, fileLink(file)],
          ]),
          excerpt(whole, say.cut),
        ],
      ),
  );
}
