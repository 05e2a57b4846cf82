import type { Verification } from '#audit';

export const counted = (count: number, thing: string): string =>
  `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;

/** What was proved, and just as plainly what was not. */
export function describeVerification(result: Verification, signerIsKnown: boolean): string {
  const { fault, events, signedEvents, erasedStreams, macsChecked, checkpoints, signers } = result;
  if (fault) return `FAILED. ${fault.message}`;
  const erased = erasedStreams > 0 ? `, with ${counted(erasedStreams, 'erasure')} on record` : '';
  const unsigned = counted(events - signedEvents, 'event');
  return [
    `The log is intact: ${counted(events, 'event')}${erased}.`,
    signedEvents > 0 && `${counted(checkpoints, 'checkpoint')} held, up to event ${signedEvents}.`,
    ...signers.map(({ fingerprint, events: reach, at, namedBy }, index) => {
      const unnamed = index > 0 && namedBy === null ? ' (no earlier key vouches for it)' : '';
      return `  Signed by ${fingerprint}, up to event ${reach}, at ${at}${unnamed}`;
    }),
    signedEvents < events &&
      `No checkpoint covers the last ${unsigned}, so ${macsChecked ? 'a cut' : 'a change'} there would not show.`,
    !macsChecked && 'Macs were not checked, since SECRET_KEY was not used.',
    signedEvents > 0 &&
      !signerIsKnown &&
      'To rule out someone who can also write the checkpoints, add --checkpoint or --key.',
  ]
    .filter((line) => line !== false)
    .join('\n');
}
