import { z } from 'zod';
import { stripMarkers } from '#text';
import type { Contract, Implementation } from '#tools';

const Wording = z.object({ title: z.string(), summary: z.string() });
const Input = Wording.extend({ channels: z.array(z.string()).readonly() });
type Wording = z.infer<typeof Wording>;
type Input = z.infer<typeof Input>;

/** Words the publication for its channels. Its result has none, so it cannot change them. */
export const publishPlan: Contract<Input, Wording> = {
  name: 'publish_plan',
  input: Input,
  result: Wording,
};

export const plainWording: Implementation<Input, Wording> = {
  reach: 'none',
  call: async ({ title, summary }) => ({ title, summary: stripMarkers(summary) }),
};
