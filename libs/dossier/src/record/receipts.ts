import { Refusal } from '#errors';
import { publication, PUBLISH, type Publication } from '#tasks';
import { hashValue } from '#text';
import { sha256 } from '../archive/manifest.js';
import { approvalsIn, type Answer } from './approvals.js';
import { ofType, type Events } from './events.js';
import { publishedPath } from './paths.js';
import { findRevision, revisionsIn } from './revisions.js';

/** That a text was published, and on whose word. */
export interface Receipt {
  readonly seq: number;
  readonly at: string;
  readonly title: string;
  readonly channel: string;
  readonly location: string;
  /** It went to the channel's drafts, and whether anybody made it public there is not known. */
  readonly draft?: true;
  /** Of the published bytes, which are in `file`. */
  readonly sha256: string;
  readonly file: string;
  readonly approvalId: string;
  /** Of the artifact that holds those bytes. */
  readonly revision: number;
  readonly approvers: readonly Pick<Answer, 'by' | 'at' | 'comment'>[];
  /** Who said that it had arrived, if the channel did not. It then arrived before `at`. */
  readonly confirmedBy: string | null;
}

export interface Published {
  readonly receipt: Receipt;
  readonly text: string;
}

/** Follows each receipt to its approval, and that to the bytes it covers. Throws at a broken link. */
export function publishedIn(events: Events): Published[] {
  const revisions = revisionsIn(events);
  const approvals = approvalsIn(events, revisions);
  const decisions = ofType(events, 'human/approval_resolved');
  return ofType(events, 'delivery/receipt').map(({ streamId, seq, ts, actor, commandId, data }) => {
    const { approvalId, channel, location } = data;
    const unapproved = (why: string): Refusal =>
      new Refusal('untrusted_log', `Event ${seq} of ${streamId} publishes a text, but ${why}.`);

    const approval = approvals.find((one) => one.approvalId === approvalId);
    const answers = approval?.answers.filter((answer) => answer.seq < seq) ?? [];
    // A vote alone does not close the gate.
    const closing = decisions.find((one) => one.seq === answers.at(-1)?.seq);
    if (approval?.kind !== PUBLISH || closing?.data.action !== 'approve') {
      throw unapproved('nobody had approved publishing it');
    }
    const covered = approval.covers.find(({ key }) => key === publication.key);
    const saved = covered && findRevision(revisions, covered);
    if (!saved || saved.seq > approval.seq || hashValue(saved.content) !== covered.hash) {
      throw unapproved('its approval covers another');
    }
    const { renditions } = saved.content as Publication;
    const text = renditions.find((one) => one.channel === channel)?.parts.join('');
    if (text === undefined) throw unapproved(`its approval does not cover the ${channel} channel`);

    const receipt: Receipt = {
      seq,
      at: ts,
      title: approval.title,
      channel,
      location,
      ...(data.draft && { draft: true }),
      sha256: sha256(text),
      file: publishedPath(seq, channel),
      approvalId,
      revision: saved.revision,
      approvers: answers
        .filter(({ action }) => action === 'approve')
        .map(({ by, at, comment }) => ({ by, at, comment })),
      confirmedBy: decisions.some((one) => one.commandId === commandId) ? actor : null,
    };
    return { receipt, text };
  });
}
