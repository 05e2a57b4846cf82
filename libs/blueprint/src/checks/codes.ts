export const STAGES = [
  'requirement',
  'architecture',
  'entities',
  'actions',
  'experience',
  'presentation',
  'integration',
] as const;
export type Stage = (typeof STAGES)[number];

interface Entry {
  /** The stage that repairs it. */
  readonly stage: Stage;
  readonly meaning: string;
  /** What a repair may change besides the property that the finding is in. */
  readonly also: readonly string[];
  /** A critic's opinion. It is passed to a repair, and never holds the task up. */
  readonly advice: boolean;
}

const under =
  (stage: Stage, advice = false) =>
  (meaning: string, ...also: string[]): Entry => ({ stage, meaning, also, advice });

const architecture = under('architecture');
const entities = under('entities');
const actions = under('actions');
const experience = under('experience');
const presentation = under('presentation');
const integration = under('integration');
const onArchitecture = under('architecture', true);
const onAction = under('actions', true);

/** Every code begins with the kind of the artifact that it is found in. */
export const CODES = {
  'skeleton.duplicate_id': architecture('Two modules, entities or roles have one id.'),
  'skeleton.unknown_module': architecture('An entity is in no module.', '/modules'),
  'skeleton.empty_module': architecture('A module has no entity.', '/entities'),
  'skeleton.missing_concept': onArchitecture(
    'A need has no entity or role.',
    '/entities',
    '/modules',
    '/roles',
  ),
  'skeleton.redundant_entity': onArchitecture(
    'An entity repeats another, or is only a field.',
    '/entities',
    '/modules',
  ),
  'topology.duplicate_id': architecture('Two relations of an entity have one id.'),
  'topology.unknown_entity': architecture('A relation names an entity that does not exist.'),
  'topology.required_cycle': architecture('Required relations go round in a circle.'),
  'topology.wrong_relation': onArchitecture(
    'A relation is missing, or points the wrong way.',
    '/relations',
  ),
  'behaviour.duplicate_id': architecture('Two actions, lifecycles or states have one id.'),
  'behaviour.unknown_entity': architecture('It names an entity that does not exist.'),
  'behaviour.unknown_role': architecture('An actor is no role.'),
  'behaviour.unknown_state': architecture(
    'A move names a state that does not exist.',
    '/lifecycles',
  ),
  'behaviour.unrelated_move': architecture('An action moves what its target does not refer to.'),
  'behaviour.ambiguous_move': architecture('A move does not say which of two relations it means.'),
  'behaviour.never_created': architecture('No action creates an entity.'),
  'behaviour.unreachable_state': architecture(
    'No action leads to a state.',
    '/actions',
    '/lifecycles',
  ),
  'behaviour.missing_action': onArchitecture(
    'A need has no action, or the wrong actors.',
    '/actions',
    '/lifecycles',
  ),

  'entity.duplicate_id': entities('Two fields, relations or states have one id.'),
  'entity.reserved_id': entities('A field or relation is called id or state.'),
  'entity.no_data': entities('It has neither fields nor relations.'),
  'entity.bad_constraint': entities('A constraint does not suit its type, or cannot be met.'),
  'entity.unknown_entity': entities('A relation leads to an entity that does not exist.'),
  'entity.required_cycle': entities('Required relations go round in a circle.'),

  'action.duplicate_id': actions('It asks for a field twice, or moves a record twice.'),
  'action.unknown_role': actions('An actor is no role.'),
  'action.unknown_field': actions(
    'It names a field or relation that does not exist.',
    '/inputs',
    '/preconditions',
    '/effects',
  ),
  'action.unknown_state': actions('A transition names a state that does not exist.'),
  'action.unknown_input': actions('An operand names an input that it does not have.', '/inputs'),
  'action.bad_operand': actions('An operand is missing, needless, or of the wrong type.'),
  'action.bad_operation': actions('A test or an effect does not suit its field.'),
  'action.unused_input': actions('An input is neither stored nor used.', '/effects'),
  'action.required_not_set': actions('It creates a record without a required value.', '/effects'),
  'action.does_nothing': actions('An update changes nothing.', '/inputs'),
  'action.field_never_set': actions('No action gives a field a value.', '/effects'),
  'action.missing_rule': onAction('It allows what the domain forbids.', '/preconditions'),
  'action.wrong_effect': onAction('It does not do what its name says.', '/inputs', '/effects'),

  'role.duplicate_id': experience('Two journeys have one id, or a menu lists an entity twice.'),
  'role.unknown_entity': experience('Its navigation names an entity that does not exist.'),
  'role.unknown_action': experience('A step names an action that does not exist.'),
  'role.not_an_actor': experience('A step is taken by a role that may not take it.'),
  'role.action_out_of_reach': experience('Its navigation does not lead to one of its actions.'),
  'role.nothing_to_open': experience('Its navigation is empty.'),
  'role.no_journey': experience('It has actions, and no journey.'),
  'role.journey_blocked': experience('The dry run cannot complete a journey.'),

  'pages.duplicate_id': presentation('A page lists something twice, or an action has two forms.'),
  'pages.unknown_field': presentation('A page shows a field that does not exist.'),
  'pages.unknown_action': presentation('A page offers what is no action on its entity.'),
  'pages.no_data': presentation('A page shows nothing.'),
  'pages.field_not_shown': presentation('No page shows a field.', '/list'),
  'pages.action_not_offered': presentation('No page offers an action.', '/list'),
  'pages.form_missing': presentation('An action has inputs, and no form.'),
  'dashboard.no_data': presentation('A dashboard has no widget.'),
  'dashboard.closed_entity': presentation('A widget is on an entity that its role cannot open.'),
  'dashboard.unknown_state': presentation('A widget names a state that does not exist.'),
  'dashboard.bad_measure': presentation('A sum or average has no number, or a count has a field.'),

  'package.duplicate_node': integration('Two nodes have one id.'),
  'package.dangling_edge': integration('An edge ends at no node.'),
  'package.hash_mismatch': integration('The hash is not that of the content.'),
} as const satisfies Record<string, Entry>;

export type Code = keyof typeof CODES;
