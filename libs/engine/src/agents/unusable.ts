/** Why a reply cannot be used, in words that a model can act on. */
export class Unusable extends Error {
  constructor(
    message: string,
    /** Set where the remedy is more than asking again. */
    override readonly cause?: 'cut_off' | 'filtered',
  ) {
    super(message);
  }
}
