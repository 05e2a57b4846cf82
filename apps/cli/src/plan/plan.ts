import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { localPrincipal } from '#access';
import type { Settings } from '#config';
import { parseOrRefuse, Refusal } from '#errors';
import { withPlatform } from '#platform';
import { PlanEdit, Plans } from '#writing';
import { bytesOf } from '../exchange/files.js';
import { printable, tell } from '../terminal.js';
import { followToRest } from '../write/follow.js';
import type { PlanOptions } from './command.js';
import { planLines, publicationOf } from './lines.js';

const MANNERS = new Map<string, object>([
  ['draft', { draft: true }],
  ['publish', { draft: false }],
  ['html', { format: 'html' }],
  ['markdown', { format: 'markdown' }],
  ['new', { asNew: true }],
]);

export async function plan(
  settings: Settings,
  taskId: string,
  options: PlanOptions,
): Promise<void> {
  const view = await withPlatform(settings, async (context) => {
    await change(context, taskId, options);
    return publicationOf(context, taskId);
  });
  if (options.json) return console.log(JSON.stringify(view));
  if (options.show !== undefined) {
    const shown = view.channels.find(({ channel }) => channel === options.show);
    if (!shown) throw new Refusal('not_found', `The plan has no ${options.show} channel.`);
    return void process.stdout.write(
      process.stdout.isTTY ? printable(shown.content) : shown.content,
    );
  }
  if (view.state === 'none' || view.state === 'outdated') {
    return tell('The publication is planned once the text has passed its review.');
  }
  console.log(printable([...planLines(view), ...view.problems].join('\n')));
}

async function change(
  context: INestApplicationContext,
  id: string,
  options: PlanOptions,
): Promise<void> {
  const { channel, title, summary, at, cover } = options;
  if ([channel, title, summary, at, cover].every((given) => given === undefined)) return;
  const [plans, caller] = [context.get(Plans), localPrincipal()];
  const fields = { channels: channel?.map(choiceIn), title, summary, at: at === 'now' ? null : at };
  const changes = parseOrRefuse(PlanEdit, fields);
  const picture =
    cover === undefined ? undefined : await plans.upload(id, await bytesOf(cover), caller);
  const wasPlanned = ['proposed', 'approved'].includes((await publicationOf(context, id)).state);
  const edit = await plans.edit(id, { ...changes, cover: picture?.name }, caller);
  const position = await context.get(CommandBus).execute(edit);
  if (wasPlanned) await followToRest(context, position);
}

function choiceIn(text: string): object {
  const [channel, ...manners] = text.split(':');
  return manners.reduce<object>(
    (choice, manner) => {
      const fields = MANNERS.get(manner);
      if (fields) return { ...choice, ...fields };
      throw new Refusal(
        'invalid',
        `--channel: "${manner}" is not ${[...MANNERS.keys()].join(', ')}`,
      );
    },
    { channel },
  );
}
