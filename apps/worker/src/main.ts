import { runProgram, work } from '#platform';

await runProgram(false, (settings) => work(settings, false));
