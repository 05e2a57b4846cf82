import { latest, revisionsOf, type Task } from '#tasks';
import { canonicalUrl } from '#web';
import { MAX_SOURCES, MAX_TOTAL_CHARACTERS } from './new-source.js';
import { sourceIds, sourceSlot, type Source } from './sources.js';

type Found = Omit<Source, 'id'>;

const documentOf = ({ origin }: Found): string | undefined =>
  origin?.kind === 'document' ? origin.documentId : undefined;

const hasUrl = ({ url }: Found, other: string | undefined): boolean =>
  url !== undefined && other !== undefined && canonicalUrl(url) === canonicalUrl(other);

/** A task's sources, present and removed, and those that a search adds to them. */
export class Holdings {
  readonly added: Source[] = [];
  /** How many were left out for the limits on a task's sources. */
  overflow = 0;
  private readonly present: Source[] = [];
  private readonly removed: Source[] = [];

  constructor(task: Task) {
    for (const slot of sourceIds(task).map(sourceSlot)) {
      const source = revisionsOf(task, slot).findLast(({ content }) => content)?.content;
      if (source) (latest(task, slot)?.content ? this.present : this.removed).push(source);
    }
  }

  knowsUrl(url: string): boolean {
    return [...this.present, ...this.removed].some((source) => hasUrl(source, url));
  }

  hasPassage(documentId: string, text: string): boolean {
    return this.present.some(
      (one) => documentOf(one) === documentId && one.text.includes(text.trim()),
    );
  }

  /**
   * Leaves out what the task has, and whatever was removed from it, by any of its names.
   * Returns the id of the source that now holds it.
   */
  add(found: Found): string | undefined {
    const documentId = documentOf(found);
    const isAlike = (one: Source): boolean => one.text === found.text || hasUrl(one, found.url);
    const isPart = (one: Source): boolean => !!documentId && documentOf(one) === documentId;
    // What is set aside is held apart, so that no source of a person's can crowd it out or stand for it.
    const peers = (all: Source[]): Source[] => all.filter(({ aside }) => aside === found.aside);
    if (peers(this.removed).some((one) => isAlike(one) || isPart(one))) return undefined;
    const present = peers(this.present);
    // Other passages of a document have its URL too.
    const held = present.find((one) => (isPart(one) ? one.text === found.text : isAlike(one)));
    if (held) return held.id;

    const size = [...present, found].reduce((sum, { text }) => sum + text.length, 0);
    if (present.length >= MAX_SOURCES || size > MAX_TOTAL_CHARACTERS) {
      this.overflow++;
      return undefined;
    }
    const source = { id: String(this.present.length + this.removed.length + 1), ...found };
    this.present.push(source);
    this.added.push(source);
    return source.id;
  }
}
