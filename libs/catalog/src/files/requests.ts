import { z } from 'zod';
import { messageOf, parseOrRefuse, Refusal } from '#errors';
import { decodeText } from '#text';
import { note } from '../entries/fields.js';

const FileText = z.string().max(8_000_000, 'is longer than the limit of 8,000,000 characters');

const file = {
  text: FileText.optional(),
  base64: z.base64().optional().describe("In place of `text`: the file's bytes."),
  dryRun: z.boolean().optional().describe('Check it and say what would change.'),
  note,
};

export const SkillImport = z.strictObject(file);

export const CatalogImport = z.strictObject({
  ...file,
  prune: z
    .boolean()
    .optional()
    .describe('Also delete the custom entries, and undo the overrides, that it lacks.'),
});

export function textOf(text: string | undefined, base64: string | undefined): string {
  if ((text === undefined) === (base64 === undefined)) {
    throw new Refusal('invalid', 'Give either text or base64.');
  }
  try {
    return text ?? parseOrRefuse(FileText, decodeText(Buffer.from(base64 ?? '', 'base64')));
  } catch (error) {
    throw new Refusal('invalid', `base64: ${messageOf(error)}`);
  }
}
