/** An estimate that errs high for common tokenisers, since the endpoint's own is not known. */
export function estimateTokens(text: string): number {
  const wide = (Buffer.byteLength(text) - text.length) / 2;
  return Math.ceil((text.length - wide) / 3 + wide * 1.5);
}
