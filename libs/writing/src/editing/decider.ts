import type { z } from 'zod';
import { Refusal } from '#errors';
import type { Command, Decider } from '#event-log';
import { noSuchTask, assertEditable, evolveTask, initialTask, resolveGate, revise } from '#tasks';
import { creditEdit } from '#tasks';
import type { Edit, Task, TaskEvent } from '#tasks';
import { OUTLINE } from '../gates.js';
import { editPlan, type Planning } from '../planning/edit-plan.js';
import { addPicture, type NamedPicture } from '../planning/pictures.js';
import type { NewSource } from '../request.js';
import { citePassage, waiveFindings } from './finding-edits.js';
import { changeOutline, editOutline } from './outline-edits.js';
import type * as Requests from './requests.js';
import { restoreRevision } from './revisions.js';
import { editSection, rewriteSection } from './section-edits.js';
import { addSource, removeSource } from './source-edits.js';

export interface Edits {
  ConfirmOutline: Requests.OutlineConfirmation;
  EditOutline: Requests.OutlineEdit;
  EditSection: Requests.SectionEdit;
  RewriteSection: Requests.SectionRewrite;
  AddSource: z.infer<typeof NewSource>;
  RemoveSource: Requests.SourceRemoval;
  WaiveFindings: Requests.Waiving;
  CitePassage: Requests.PassageCitation;
  RestoreRevision: Requests.Restoration;
  EditPlan: Planning;
  AddPicture: NamedPicture;
}

export type EditCommand = {
  [Name in keyof Edits]: Command<Name, { request: Edits[Name]; by: string }>;
}[keyof Edits];

function decide(command: EditCommand, task: Task): TaskEvent[] {
  if (task.version === 0) throw noSuchTask();
  assertEditable(task);
  if (command.type === 'ConfirmOutline')
    return confirmOutline(task, command.data.request, command.data.by);
  const { by } = command.data;
  if (command.type === 'AddPicture') return addPicture(task, command.data.request, by);
  const credit = command.type === 'WaiveFindings' ? [] : creditEdit(task.signoff, by);
  return [...credit, ...revise(task, editFor(command, task), by)];
}

function editFor(
  { type, data }: Exclude<EditCommand, { type: 'ConfirmOutline' | 'AddPicture' }>,
  task: Task,
): Edit {
  switch (type) {
    case 'EditOutline':
      return editOutline(task, data.request);
    case 'EditSection':
      return editSection(task, data.request);
    case 'RewriteSection':
      return rewriteSection(task, data.request);
    case 'AddSource':
      return addSource(task, data.request);
    case 'RemoveSource':
      return removeSource(task, data.request);
    case 'WaiveFindings':
      return waiveFindings(task, data.request, data.by);
    case 'CitePassage':
      return citePassage(task, data.request);
    case 'RestoreRevision':
      return restoreRevision(task, data.request);
    case 'EditPlan':
      return editPlan(task, data.request);
  }
}

function confirmOutline(
  task: Task,
  { approvalId, ...changes }: Edits['ConfirmOutline'],
  by: string,
): TaskEvent[] {
  if (task.gate?.kind !== OUTLINE) {
    throw new Refusal(
      'conflict',
      `No outline is waiting to be confirmed. The task is ${task.status}.`,
    );
  }
  const resolved = resolveGate(task, {
    approvalId: approvalId ?? task.gate.approvalId,
    action: 'approve',
  });
  if (changes.title === undefined && changes.sections === undefined) return resolved;
  // Both end by setting the task going, which is needed once.
  return [...resolved.slice(0, -1), ...revise(task, changeOutline(task, changes), by)];
}

export const editDecider = {
  decide,
  evolve: evolveTask,
  initialState: initialTask,
} satisfies Decider<Task, EditCommand, TaskEvent>;
