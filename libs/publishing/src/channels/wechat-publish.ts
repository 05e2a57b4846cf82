import { setTimeout as sleep } from 'node:timers/promises';
import { Interrupted, NeedsPerson, TurnedDown, type Parcel } from '#engine';
import { messageOf } from '#errors';
import { urlIn, type Arrival } from '#tasks';
import type { WechatAccount, WechatArticle } from './wechat-account.js';

const [PUBLISHED, PENDING] = [0, 1];
const REFUSALS: Readonly<Record<number, string>> = {
  2: 'its claim to be original failed',
  3: 'publishing failed',
  4: "it did not pass WeChat's review",
};
/** Then the attempt ends as an interruption, and the next goes on asking. */
const POLLS = 30;
/** How often to look for what an earlier attempt may have queued, before queueing it again. */
const LOOKS = 5;
const IN_REVIEW = "It may still be in WeChat's review, so wait until that is over.";

interface Draft {
  readonly id: string;
  readonly article: WechatArticle;
  readonly pollMs: number;
}

export async function publishDraft(
  account: WechatAccount,
  parcel: Parcel,
  draft: Draft,
): Promise<Arrival> {
  const { notes, note, signal } = parcel;
  const pause = (): Promise<void> => sleep(draft.pollMs, undefined, { signal });
  const published = async (): Promise<Arrival | undefined> => {
    const found = await account.find('freepublish', draft.article.thumb_media_id);
    return found && arrivalOf(found.id, found.url);
  };
  const gone = async (): Promise<Arrival> =>
    (await mayBeOut(published())) ??
    Promise.reject(
      new NeedsPerson(`Its draft is gone, and is not among the newest articles. ${IN_REVIEW}`),
    );

  let { job, queueing } = notes;
  if (!job) {
    for (let looks = 0; queueing && looks < LOOKS; looks++) {
      const found = await published();
      if (found) return found;
      await pause();
    }
    // The text again, since the draft may have been edited there meanwhile.
    if (notes['draft'] && !(await account.updateDraft(draft.id, draft.article))) return gone();
    queueing = queueing ? 'again' : 'once';
    await note({ queueing });
    job = (await account.submit(draft.id)) ?? '';
    if (!job) return gone();
    await note({ job });
  }

  for (let polls = 0; polls < POLLS; polls++) {
    const { publish_status: status, article_id, article_detail } = await mayBeOut(account.job(job));
    if (status === PUBLISHED) return arrivalOf(article_id, article_detail?.item[0]?.article_url);
    if (status !== PENDING) {
      const refusal = REFUSALS[status];
      if (!refusal) throw new NeedsPerson('It was published, and has been deleted or banned.');
      // Queued twice, the draft is used up by one job, and the other fails.
      if (!(await mayBeOut(account.hasDraft(draft.id)))) return gone();
      const message = `WeChat refused the article: ${refusal}.`;
      if (queueing === 'again')
        throw new NeedsPerson(`${message} It was queued twice. ${IN_REVIEW}`);
      await note({ job: '', queueing: '' });
      throw new TurnedDown(message);
    }
    await mayBeOut(pause());
  }
  throw new Interrupted('WeChat is still reviewing the article.', true);
}

/** Once it is queued, no failure to ask about it shows that it is not out. */
function mayBeOut<T>(asking: Promise<T>): Promise<T> {
  return asking.catch((error: unknown) => Promise.reject(new Interrupted(messageOf(error), true)));
}

function arrivalOf(remoteId: string | undefined, address = ''): Arrival {
  const { url } = urlIn(address);
  const location = url ?? `WeChat article ${remoteId ?? ''}`.trim();
  return { location, ...(url && { url }), ...(remoteId && { remoteId }) };
}
