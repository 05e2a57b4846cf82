import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import type { Principal, Role } from '#access';
import { Refusal } from '#errors';
import {
  asked,
  creation,
  rendered,
  saved,
  type Move,
} from '../../../../test/support/task-moves.js';
import { taskDecider, type TaskCommand } from '../decider.js';
import { publication } from '../delivery/publication.js';
import type { Action } from '../events.js';
import { revise } from '../revise.js';
import { evolveTask, initialTask, type Task } from '../task.js';
import { ALONE, FOUR_EYES, type Rule } from './rule.js';
import { rolesOn } from './standing.js';

const person = (name: string, ...roles: Role[]): Principal => ({ actor: name, roles });
const [mei, tom] = [person('mei', 'author', 'approver'), person('tom', 'author')];
const [ana, ben] = [person('ana', 'approver'), person('ben', 'approver')];
const root = person('root', 'admin');

/** A task of mei's at its publish gate, and the things that people and the runner do to it. */
class Scene {
  readonly task: Task = initialTask();
  private gates = 0;

  constructor(rule: Rule) {
    this.do(mei, { type: 'CreateTask', data: { ...creation('pin').data, rule } });
    this.run(rendered).reopen();
  }

  private get approvalId(): string {
    return `g${this.gates}`;
  }

  run(move: Move, actor = 'system'): this {
    for (const event of [move(this.task)].flat()) evolveTask(this.task, { ...event, actor });
    return this;
  }

  do({ actor }: Principal, command: TaskCommand): this {
    return this.run((task) => taskDecider.decide(command, task), actor);
  }

  reopen(): this {
    return this.run(asked('publish', `g${++this.gates}`));
  }

  submit(by: Principal): this {
    return this.do(by, { type: 'Submit', data: { approvalId: this.approvalId } });
  }

  answer(by: Principal, action: Action = 'approve', comments?: { text: string }[]): this {
    return this.do(by, {
      type: 'Approve',
      data: { approvalId: this.approvalId, action, by, comments },
    });
  }

  /** Without `text`, it is an edit that leaves the bytes as they were, as a waiver does. */
  edit(by: Principal, text?: string): this {
    this.run((task) => revise(task, { summary: 'Edited', changes: [] }, by.actor), by.actor);
    if (text) this.run(saved(publication, { renditions: [{ channel: 'file', parts: [text] }] }));
    return this.reopen();
  }

  reassign(by: Principal, { actor: owner }: Principal): this {
    return this.do(by, { type: 'Reassign', data: { owner, by } });
  }
}

describe('Signing off', () => {
  it('lets someone who works alone approve at once', () => {
    expect(new Scene(ALONE).answer(mei).task.status).toBe('delivering');
  });

  it('keeps a draft from approvers until it is submitted, and from its author after that', () => {
    const scene = new Scene(FOUR_EYES);

    expect(rolesOn(scene.task.signoff, ana)).toEqual([]);
    expect(() => scene.answer(root)).toThrow('must first read');
    expect(rolesOn(scene.submit(mei).task.signoff, ana)).toEqual(['approver']);
    expect(rolesOn(scene.task.signoff, tom)).toEqual([]);
    expect(() => scene.answer(mei)).toThrow('You are an author');
    expect(scene.answer(ana).task.status).toBe('delivering');
  });

  it('counts a former owner, and whoever submitted, as authors', () => {
    const scene = new Scene(FOUR_EYES).reassign(mei, tom).submit(root);

    expect(() => scene.answer(mei)).toThrow('You are an author');
    expect(() => scene.answer(root)).toThrow('You are an author');
    expect(() => scene.reassign(mei, mei)).toThrow("Only the task's owner");
  });

  it('needs as many different people as the rule says, from among those that it names', () => {
    const scene = new Scene({ ...FOUR_EYES, needed: 2, approvers: ['ana', 'ben'] }).submit(mei);

    expect(scene.answer(ana).task.status).toBe('awaiting_approval');
    expect(() => scene.answer(ana)).toThrow('approved this already');
    expect(() => scene.answer(root)).toThrow('names other approvers');
    expect(scene.answer(ben).task.status).toBe('delivering');
  });

  it('voids votes at any edit, and the submission only when the text changes', () => {
    const scene = new Scene({ ...FOUR_EYES, needed: 2 }).submit(mei).answer(ana);

    expect(scene.edit(ben).task.signoff).toMatchObject({ votes: [], waitsFor: 'approver' });
    expect(scene.edit(ben, 'New').task.signoff).toMatchObject({
      submission: null,
      waitsFor: 'author',
    });
  });

  it('sends comments to the author, who must resolve them and submit again', () => {
    const scene = new Scene(FOUR_EYES).submit(mei);
    scene.answer(ana, 'request_changes', [{ text: 'Which wall?' }]).reopen();
    const resolve: TaskCommand = { type: 'ResolveComment', data: { commentId: 'c1' } };

    expect(() => scene.submit(mei)).toThrow('Comments are open');
    expect(scene.do(mei, resolve).task.comments).toMatchObject([
      { by: 'ana', resolution: { by: 'mei' } },
    ]);
    expect(() => scene.do(mei, resolve)).toThrow('already');
    expect(() => scene.answer(ana)).toThrow('must first read');
    expect(scene.submit(mei).answer(ana).task.status).toBe('delivering');
  });

  it('never publishes without enough people who did not own or submit it, whatever is tried', () => {
    const people = [mei, tom, ana, ben, root];
    const kinds = ['submit', 'approve', 'approve', 'approve', 'edit', 'reassign'] as const;
    const someone = fc.constantFrom(...people);
    const tries = fc.array(fc.tuple(fc.constantFrom(...kinds), someone, someone), {
      minLength: 25,
      maxLength: 60,
    });
    let published = 0;

    fc.assert(
      fc.property(fc.integer({ min: 1, max: 2 }), tries, (needed, all) => {
        const scene = new Scene({ ...FOUR_EYES, needed });
        const owners = new Set([mei]);
        let [submitter, approvers]: [Principal | null, Set<Principal>] = [null, new Set()];
        for (const [index, [kind, by, other]] of all.entries()) {
          if (scene.task.status === 'delivering') break;
          try {
            if (kind === 'submit') submitter = scene.submit(by) && by;
            else if (kind === 'approve') approvers.add(scene.answer(by) && by);
            else if (kind === 'reassign') owners.add(scene.reassign(by, other) && other);
            else [submitter, approvers] = scene.edit(by, `Text ${index}`) && [null, new Set()];
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
          }
        }
        if (scene.task.status !== 'delivering') return;
        published++;
        const independent = [...approvers].filter(
          (one) => !owners.has(one) && one !== submitter && one !== tom,
        );
        expect(submitter).not.toBeNull();
        expect(independent.length).toBeGreaterThanOrEqual(needed);
      }),
      { seed: 7, numRuns: 300 },
    );
    expect(published).toBeGreaterThan(50);
  });
});
