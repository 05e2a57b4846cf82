import { z } from 'zod';
import { boundedText } from '#rest';

const id = z.string().min(1).max(100);
const revision = z.int().min(1).describe('The revision that the edit was made for.');

export const SectionEdit = z
  .strictObject({
    sectionId: id,
    markdown: boundedText(100_000).describe(
      "Cite as [2], by the article's numbers, or as [E3], by card.",
    ),
    revision,
  })
  .meta({ id: 'SectionEdit' });
export type SectionEdit = z.infer<typeof SectionEdit>;

export const SectionRewrite = z
  .strictObject({ sectionId: id, instruction: boundedText(2000), revision: revision.optional() })
  .meta({ id: 'SectionRewrite' });
export type SectionRewrite = z.infer<typeof SectionRewrite>;

export const outlineChanges = {
  title: boundedText(200).optional(),
  sections: z
    .array(
      z.strictObject({
        id: id.optional().describe('Left out for a new section.'),
        heading: boundedText(200).optional(),
        keyPoints: z.array(boundedText(300)).max(10).optional(),
        cards: z.array(id).min(1).max(1000).optional(),
        length: z.int().min(1).max(5000).optional(),
      }),
    )
    .min(1)
    .max(100)
    .optional()
    .describe('All the sections, in their new order. A field that is left out stays as it is.'),
};

export const OutlineEdit = z
  .strictObject({ revision, ...outlineChanges })
  .meta({ id: 'OutlineEdit' });
export type OutlineEdit = z.infer<typeof OutlineEdit>;
export type OutlineChanges = Omit<OutlineEdit, 'revision'>;

export const OutlineConfirmation = z
  .strictObject({
    approvalId: id.optional().describe('If given, it must be the open one.'),
    ...outlineChanges,
  })
  .default({});
export type OutlineConfirmation = z.infer<typeof OutlineConfirmation>;

export const SourceRemoval = z.strictObject({ sourceId: id }).meta({ id: 'SourceRemoval' });
export type SourceRemoval = z.infer<typeof SourceRemoval>;

export const Waiving = z
  .strictObject({ findingIds: z.array(id).min(1).max(1000), reason: boundedText(2000) })
  .meta({ id: 'Waiving' });
export type Waiving = z.infer<typeof Waiving>;

export const PassageCitation = z
  .strictObject({
    findingId: id,
    sourceId: id,
    quote: boundedText(2000).describe('Verbatim from that source.'),
  })
  .meta({ id: 'PassageCitation' });
export type PassageCitation = z.infer<typeof PassageCitation>;

export const RevisedKey = z
  .string()
  .regex(/^(outline|section:\w{1,20})$/, 'must be "outline" or "section:<id>"');

export const Restoration = z
  .strictObject({ key: RevisedKey, revision: z.int().min(1).describe('The one to bring back.') })
  .meta({ id: 'Restoration' });
export type Restoration = z.infer<typeof Restoration>;
