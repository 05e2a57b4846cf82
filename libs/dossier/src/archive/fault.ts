import { Refusal } from '#errors';

/** A reason why a file is not a whole, unchanged dossier or register. */
export const fault = (message: string): Refusal => new Refusal('invalid', message);
