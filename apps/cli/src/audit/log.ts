import { createReadStream, existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { localActor } from '#access';
import { CheckpointFile, exportedEntries, exportLog, importLog, inspect } from '#audit';
import { beginsExport, expectedSigner, Inspector, readKept, Signer, storedEntries } from '#audit';
import { VerificationRecords, type Trust, type Verification } from '#audit';
import { knownSecretKey, loadSecrets, type Settings } from '#config';
import { Database } from '#database';
import { Refusal } from '#errors';
import { Seal } from '#event-log';
import { noticesRestored } from '#notices';
import { eventTypes, withPlatform } from '#platform';
import { Projections } from '#projections';
import { checkDestination, saveWhole } from '../save-whole.js';
import type { Common } from '../subcommand.js';
import { printable, tell } from '../terminal.js';
import { counted, describeVerification } from './describe.js';

export interface LogOptions extends Common {
  readonly checkpoint?: string[];
  readonly key?: string[];
  readonly file?: string;
  readonly withoutSecretKey?: boolean;
  readonly reseal?: boolean;
  readonly acceptUnsigned?: boolean;
  readonly force?: boolean;
}

export async function verify(settings: Settings, options: LogOptions): Promise<void> {
  const trust = trustOf(settings, options);
  const result = await (options.file === undefined
    ? withDatabase(settings, (database) =>
        new VerificationRecords(database, trust.seal).during(
          localActor(),
          () => inspect(entriesOf(database, settings), trust),
          tell,
        ),
      )
    : inspect(exportedEntries(options.file), trust));
  report(result, options);
}

export async function save(settings: Settings, file: string, options: LogOptions): Promise<void> {
  const force = options.force === true;
  await checkDestination(file, force);
  if (existsSync(file)) await checkReplaceable(file);
  const inspector = new Inspector(trustOf(settings, options));
  const signer = new Signer(settings.signingKeyFile);
  await withDatabase(settings, (database) =>
    saveWhole(file, exportLog(entriesOf(database, settings), inspector, signer), force),
  );
  const result = inspector.finish();
  const but = result.ok ? '' : ', as evidence. It cannot be imported';
  tell(`Exported ${counted(result.events, 'event')} to ${file}${but}.`);
  report(result, options);
}

export async function load(settings: Settings, file: string, options: LogOptions): Promise<void> {
  const trust = trustOf(settings, options);
  if (!trust.seal && !options.reseal) {
    throw new Refusal(
      'invalid',
      'Set SECRET_KEY to the key of the exported log, or copy its "secret-key" file into ' +
        'DATA_DIR. If that key is lost, or is to be replaced, add --reseal.',
    );
  }
  const seal = new Seal(loadSecrets(settings).secretKey);
  const { verification, held, setAside } = await withDatabase(settings, (database) =>
    importLog({
      entries: () => exportedEntries(file),
      checkpoints: new CheckpointFile(settings.checkpointFile),
      libraries: eventTypes,
      actor: localActor(),
      mark: noticesRestored,
      acceptUnsigned: options.acceptUnsigned === true,
      database,
      trust,
      seal,
    }),
  );
  tell(`Imported ${counted(verification.events, 'event')}. Building the projections.`);
  await withPlatform(settings, (context) => context.get(Projections).catchUp());
  if (setAside) tell(`The checkpoints here were not of the imported log, and are now ${setAside}`);
  for (const id of held) tell(`Task ${id} was being published. It waits for a person to check.`);
  report(verification, options, { held, setAside });
}

// A slip of the shell's completion could otherwise replace the database or a key.
async function checkReplaceable(file: string): Promise<void> {
  const beginning = await text(createReadStream(file, { end: 100 }));
  if (beginning === '' || beginsExport(beginning)) return;
  throw new Refusal('conflict', `${file} is not an exported log, so it is not replaced.`);
}

function trustOf(settings: Settings, options: LogOptions): Trust {
  const { checkpoint = [], key = [], withoutSecretKey, reseal } = options;
  const secretKey = withoutSecretKey || reseal ? undefined : knownSecretKey(settings);
  return {
    seal: secretKey === undefined ? null : new Seal(secretKey),
    kept: checkpoint.flatMap(readKept),
    keys: key.map(expectedSigner),
  };
}

function entriesOf(database: Database, settings: Settings): ReturnType<typeof storedEntries> {
  return storedEntries(database, new CheckpointFile(settings.checkpointFile));
}

// Not the whole platform, which would write to an empty log and refuse one with another key.
async function withDatabase<T>(
  settings: Settings,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  if (!settings.mysql && !existsSync(settings.dataDir)) {
    throw new Refusal('not_found', `There is no store in ${settings.dataDir}. Check DATA_DIR.`);
  }
  const database = await Database.open(settings);
  return work(database).finally(() => database.close());
}

function report(result: Verification, options: LogOptions, more: object = {}): void {
  const signerIsKnown = options.checkpoint !== undefined || options.key !== undefined;
  if (options.json) console.log(JSON.stringify({ ...result, ...more }));
  else console.log(printable(describeVerification(result, signerIsKnown)));
  if (!result.ok) process.exitCode = 1;
}
