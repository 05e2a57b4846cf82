import { keepHeapSmall, parseSettings, readEnvironment, redactor, type Settings } from '#config';
import { messageOf, Refusal } from '#errors';

/** A program's whole life: reads the settings, runs `main`, and turns a failure into an exit code. */
export async function runProgram(
  json: boolean,
  main: (settings: Settings) => Promise<void>,
): Promise<void> {
  keepHeapSmall();
  let settings: Settings | undefined;
  try {
    settings = parseSettings(readEnvironment(process.cwd(), process.env));
    await main(settings);
  } catch (error) {
    const { adminToken, secretKey, access, model, mysql } = settings ?? {};
    const given = [adminToken, secretKey, mysql?.password, access?.oidc?.clientSecret];
    const redact = redactor([...given, ...(model?.secrets ?? [])]);
    const isBug = error instanceof Error && !(error instanceof Refusal);
    console.error(redact(isBug ? String(error.stack) : messageOf(error)));
    if (json) console.log(JSON.stringify({ error: { message: redact(messageOf(error)) } }));
    process.exitCode = 1;
  }
}
