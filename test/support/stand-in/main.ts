import { Command } from 'commander';
import { z } from 'zod';
import { Rule } from './rules.js';
import { StandIn } from './server.js';

const options = new Command('model:stand-in')
  .description('An OpenAI-compatible server on loopback that answers every agent acceptably.')
  .option('--port <number>', 'where to listen', Number, 8089)
  .option('--delay <ms>', 'take this long over each call', Number)
  .option('--script <json>', 'a list of rules, such as [{"role":"write","status":503,"times":2}]')
  .addHelpText(
    'after',
    '\nWhile it runs: POST /script replaces the rules, POST /release frees held calls, and' +
      '\nGET /received lists the calls. test/support/stand-in/rules.ts describes a rule.',
  )
  .parse()
  .opts<{ port: number; delay?: number; script?: string }>();

const rules = z.array(Rule).parse(JSON.parse(options.script ?? '[]'));
const standIn = await StandIn.start(options.port);
standIn.script(...[...rules, {}].map((rule) => ({ delayMs: options.delay, ...rule })));

console.log('The stand-in model is listening. Start Imprimatur with:');
for (const [name, value] of Object.entries(standIn.settings)) console.log(`${name}=${value}`);
