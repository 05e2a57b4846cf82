import type { ForkRequest } from '#sdk';

export interface ForkForm {
  /** Null until it is typed in. */
  readonly brief: string | null;
  readonly fast: string;
  readonly strong: string;
  /** By role, the messages that differ from the original's. */
  readonly prompts: Readonly<Record<string, { readonly system?: string; readonly user?: string }>>;
  readonly keep: boolean;
}

export const NO_CHANGES: ForkForm = { brief: null, fast: '', strong: '', prompts: {}, keep: false };

const given = (text: string): string | undefined => text.trim() || undefined;

/** Only what differs is sent, since each field that is present makes work run again. */
export function forkRequest(form: ForkForm, at: number, brief: string): ForkRequest {
  const model = { fast: given(form.fast), strong: given(form.strong) };
  const prompts = Object.entries(form.prompts).filter(
    ([, { system, user }]) => (system ?? user) !== undefined,
  );
  const recast = {
    ...((model.fast ?? model.strong) && { model }),
    ...(prompts.length > 0 && { prompts: Object.fromEntries(prompts) }),
  };
  return {
    at,
    ...(form.brief !== null && form.brief.trim() !== brief && { brief: form.brief }),
    ...recast,
    ...(form.keep && Object.keys(recast).length > 0 && { keep: true }),
  };
}
