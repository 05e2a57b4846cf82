import { z } from 'zod';
import type { Contract, Implementation } from '#tools';

const Input = z.object({
  target: z.string(),
  /** That of the task's pinned scenario. */
  style: z.string(),
});
const Guide = z.object({ style: z.string().min(1).max(4000) });
type Input = z.infer<typeof Input>;
type Guide = z.infer<typeof Guide>;

/** The style that every agent of a task is given. */
export const styleGuide: Contract<Input, Guide> = {
  name: 'style_guide',
  input: Input,
  result: Guide,
};

export const scenarioStyle: Implementation<Input, Guide> = {
  reach: 'none',
  call: async ({ style }) => ({ style }),
};
