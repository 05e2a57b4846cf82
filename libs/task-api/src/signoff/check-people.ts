import { holdsAny, type Person, type Role } from '#access';
import { Refusal } from '#errors';

/** Refuses a request that names someone who could do nothing with what they are given. */
export function checkPeople(
  field: string,
  actors: readonly string[],
  people: readonly Person[],
  wanted: readonly Role[],
): void {
  for (const actor of actors) {
    const refuse = (why: string): Refusal => new Refusal('invalid', `${field}: "${actor}" ${why}`);
    const person = people.find((one) => one.actor === actor);
    if (!person) throw refuse("is nobody's actor. GET /people lists them");
    if (person.disabled) throw refuse('is disabled');
    if (!holdsAny(person.roles, wanted)) throw refuse(`lacks the role ${wanted.join(' or ')}`);
  }
}
