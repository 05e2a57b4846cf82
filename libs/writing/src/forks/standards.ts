import { hashValue } from '#text';
import { scoutFor } from '../agents/scout/scout.js';
import { membersOf, withMembers, type Scenario } from '../scenario.js';

/** What a text is held to and goes out with, as against how it is written. */
function standardsOf(
  scenario: Scenario,
): Pick<
  Scenario,
  'passScore' | 'channels' | 'otherChannels' | 'escalates' | 'disclaimer' | 'aiLabel'
> {
  const { passScore, channels, escalates = true, disclaimer = { en: '', zh: '' } } = scenario;
  const { otherChannels = [], aiLabel = true } = scenario;
  return { passScore, channels, otherChannels, escalates, disclaimer, aiLabel };
}

const hashOf = (scenario: Scenario): string =>
  hashValue([standardsOf(scenario), membersOf(scenario, 'review')]);

/** `pinned` with the present reviewers and standards, or null if it has them. Nothing is written anew. */
export function raiseStandards(
  pinned: Scenario,
  present: Scenario,
): { scenario: Scenario; roles: string[] } | null {
  if (hashOf(pinned) === hashOf(present)) return null;
  const reviewers = membersOf(present, 'review');
  const others = membersOf(pinned).filter(({ kind }) => kind !== 'review');
  const basis = hashValue([pinned.basis, hashOf(present)]);
  return {
    scenario: { ...withMembers(pinned, [...others, ...reviewers]), ...standardsOf(present), basis },
    roles: reviewers.flatMap(({ id }) => [id, scoutFor(id).role]),
  };
}
