import { hash } from 'node:crypto';

/**
 * The same bytes in the same base lead to the same stream, so two uploads that race meet there.
 * `edition` counts how often the file was taken in again after a withdrawal or an erasure.
 */
export function documentIdOf(baseId: string, sha256: string, edition: number): string {
  return `doc_${hash('sha256', JSON.stringify([baseId, sha256, edition]), 'hex').slice(0, 20)}`;
}

/** Keeps other streams from being addressed as documents. */
export const isDocumentId = (id: string): boolean => /^doc_[0-9a-f]{20}$/.test(id);
