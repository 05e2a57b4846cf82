import { parseSettings } from '#config';
import type { Pipeline } from '#engine';
import { withScratchStore, Workbench } from '#evaluation';
import { builtInPlugins, withPlatform } from '#platform';
import { writingPipelines } from '#writing';
import { StandIn } from '../../support/stand-in/server.js';

export const AT_ONCE = 4;

export interface Figure {
  readonly name: string;
  readonly measured: string;
  readonly target: string;
  readonly met: boolean;
}

export interface Setup {
  readonly env?: Record<string, string>;
  readonly pipelines?: readonly Pipeline[];
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** The product on an empty store and the stand-in. The caller's own settings are not read. */
export async function withRig<T>(
  { env, pipelines = writingPipelines }: Setup,
  work: (bench: Workbench, model: StandIn) => Promise<T>,
): Promise<T> {
  const model = await StandIn.start();
  try {
    return await withScratchStore(parseSettings({ ...model.settings, ...env }), (scratch) =>
      withPlatform(
        scratch,
        (context) => Workbench.on(context, AT_ONCE, (bench) => work(bench, model)),
        { ...builtInPlugins(scratch, (text) => text), pipelines },
      ),
    );
  } finally {
    await model.close();
  }
}
