import type { Principal } from '#access';
import { Refusal } from '#errors';
import { mayAdd, mayManage, type Base } from '../bases/base.js';
import type { Document } from './document.js';

export function checkMayAdd(base: Base, person: Principal): void {
  if (mayAdd(base, person)) return;
  throw new Refusal('forbidden', "Only authors among a base's readers can add to it.");
}

export function checkMayWithdraw(base: Base, document: Document, person: Principal): void {
  if (mayManage(base, person)) return;
  if (mayAdd(base, person) && document.addedBy === person.actor) return;
  throw new Refusal(
    'forbidden',
    "Only whoever added a document, the base's owner or an administrator can withdraw or supersede it.",
  );
}

export function checkMaySupersede(
  { base, document }: { base: Base; document: Document },
  successorId: string,
  person: Principal,
): void {
  checkMayWithdraw(base, document, person);
  if (document.id === successorId) {
    throw new Refusal('conflict', 'That is the same document, and it cannot supersede itself.');
  }
  if (document.withdrawal && document.withdrawal.supersededBy !== successorId) {
    throw new Refusal('conflict', 'The document to be superseded has been withdrawn already.');
  }
}
