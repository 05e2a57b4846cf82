// "May" with a capital is the month.
const UNCERTAIN =
  /\b(?:may|[Mm]ight|[Cc]ould|[Pp]erhaps|possibl[ey]|probabl[ey]|likely|expect(?:s|ed)|plan(?:s|ned)? to)\b|可能|或许|也许|预计|有望|计划/;
const CAUSE =
  /\b(?:because|thanks to|due to|owing to|as a result|driven by|caus(?:e[sd]|ing)|le(?:d|ads?) to|therefore)\b|因为|由于|导致|得益于|因此|所以/i;

/** The claim is surer than its closest passage, or gives a cause where its evidence gives none. */
export function overreaches(claim: string, closest: string, evidence: string): boolean {
  return (
    (UNCERTAIN.test(closest) && !UNCERTAIN.test(claim)) ||
    (CAUSE.test(claim) && !CAUSE.test(evidence))
  );
}
