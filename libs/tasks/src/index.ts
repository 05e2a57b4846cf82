export {
  freshness,
  latest,
  madeFrom,
  required,
  saveArtifact,
  slot,
  StaleInput,
} from './artifacts.js';
export type { NewRevision, Revision, Slot } from './artifacts.js';
export { noSuchTask, taskDecider, type Input, type TaskCommand } from './decider.js';
export { approvedDeliveries, dueDeliveries, embargoOf, intendDelivery } from './delivery/due.js';
export { mayBePublished, needsNoPerson, postsOf, sendable } from './delivery/due.js';
export type { ApprovedDelivery } from './delivery/due.js';
export { Arrival, Post, type DeliveryId } from './delivery/events.js';
export { FORMATS, picture, picturePath, picturesOf, publication } from './delivery/publication.js';
export type { Format, Picture, Publication, Rendition } from './delivery/publication.js';
export { PICTURE_TYPES } from './delivery/publication.js';
export { DELIVERY_STATES, deliveryKey } from './delivery/state.js';
export { askAboutHeld, failuresOf, holdDeliveries, urlIn } from './delivery/with-people.js';
export { Action, Failure, statusEvent, taskEvents } from './events.js';
export type { Dependency, Gate, TaskEvent } from './events.js';
export {
  BUDGET,
  DELIVERY_UNKNOWN,
  isDeliveryGate,
  MANUAL_DELIVERY,
  PUBLISH,
} from './gate-kinds.js';
export { openGate, resolveGate, standingApproval } from './gates.js';
export { evolveTask, foldTask, initialTask } from './task.js';
export { isRunnable, type Decision, type Task } from './task.js';
export { forkEvents, type Inheritance } from './fork.js';
export { ForkOrigin } from './events.js';
export { inheritedRevision, isOutdated } from './artifacts.js';
export { isTaskId, newTaskId, trialStreamOf } from './task-id.js';
export { agentAuthor, areLatest, isPerson, revisionsOf } from './artifacts.js';
export { assertEditable, revise, type Edit } from './revise.js';
export { evolveFlags, FLAG_TYPES, Flags } from './flags.js';
export { Comment } from './signoff/comments.js';
export { creditEdit, inheritAuthors, pinRule } from './signoff/ownership.js';
export { ALONE, FOUR_EYES, Rule } from './signoff/rule.js';
export { evolveSignoff, initialSignoff, Signoff, SIGNOFF_TYPES } from './signoff/signoff.js';
export { authorsOf, BAR_CODES, barTo, refusalFor, rolesOn } from './signoff/standing.js';
export { boundEvents } from './events.js';
export { basesIn, Scope } from './scope.js';
export { ENDINGS, hasEnded, isAtRest, SCHEDULED } from './status.js';
export { isPicture } from './delivery/publication.js';
