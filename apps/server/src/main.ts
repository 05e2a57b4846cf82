import { runProgram, serve } from '#platform';

await runProgram(false, (settings) => serve(settings, false));
