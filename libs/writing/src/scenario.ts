import { STAGE_KINDS, type GlossaryEntry, type ScenarioEntry } from '#catalog';
import type { StageKind, TermRule } from '#catalog';
import type { Language } from '#text';

type PerLanguage<Value> = Readonly<Record<Language, Value>>;

/** A role as one scenario has it. Its prompt is pinned with the agents. */
export interface Member {
  readonly id: string;
  readonly kind: StageKind;
  /** Absent for a role that the pipeline's code knows by name. */
  readonly labels?: PerLanguage<string>;
  /** Those that a model may call for it. */
  readonly tools?: readonly string[];
  /** Searched for it alone. Those of roles that work before there is a draft are research's. */
  readonly bases?: readonly string[];
  /** Serious, unless this says otherwise. */
  readonly severity?: 'minor';
  /** A reviewer's tier and which of its prompt's wordings it has, so that a change shows here. */
  readonly tier?: string;
  readonly wording?: number;
  readonly rules?: readonly TermRule[];
}

/** How one kind of content is made. A task pins it when it starts, so older pins lack fields. */
export interface Scenario extends Pick<
  ScenarioEntry,
  'id' | 'minCards' | 'minSections' | 'layout' | 'style' | 'passScore' | 'maxRounds' | 'channels'
> {
  /** In the order in which they work. */
  readonly roles: readonly string[];
  readonly members?: readonly Member[];
  readonly confirmOutline: boolean;
  /** False takes a failed review to the publish gate, where its findings block the approval. */
  readonly escalates?: boolean;
  /** Where research may search, within what the task may read. */
  readonly searches?: { readonly bases: boolean; readonly web: boolean };
  /** The default length: words for English, characters for Chinese. */
  readonly length: PerLanguage<number>;
  readonly maxTitleLength: PerLanguage<number>;
  /** In the units of `length`. An agent's longer paragraphs are broken between sentences. */
  readonly longestParagraph?: PerLanguage<number>;
  readonly glossary?: readonly GlossaryEntry[];
  readonly disclaimer?: PerLanguage<string>;
  /** Those that a person may add to a plan. */
  readonly otherChannels?: readonly string[];
  /** Exports and posts are labelled as AI-generated unless this is false. */
  readonly aiLabel?: boolean;
  /** A hash of what the assignment, the review and the plan go by, which shows that a new pin changes them. */
  readonly basis?: string;
}

export function membersOf({ members, roles }: Scenario, ...kinds: StageKind[]): readonly Member[] {
  const all = members ?? roles.map((id): Member => ({ id, kind: id as StageKind }));
  return kinds.length === 0 ? all : all.filter(({ kind }) => kinds.includes(kind));
}

/** Puts them in the order of their kinds. */
export function withMembers(scenario: Scenario, given: readonly Member[]): Scenario {
  const rank = ({ kind }: Member): number => STAGE_KINDS.indexOf(kind);
  const members = given.toSorted((a, b) => rank(a) - rank(b));
  return { ...scenario, members, roles: members.map(({ id }) => id) };
}

export const worksOnDraft = ({ kind }: { readonly kind: string }): boolean =>
  kind === 'transform' || kind === 'review';
