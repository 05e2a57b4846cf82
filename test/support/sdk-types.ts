import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { format, resolveConfig } from 'prettier';
import { packagePath } from '#config';

export const SDK_TYPES = packagePath('libs/sdk/src/api.gen.ts');

/** The client's types, as a server's own OpenAPI document gives them. */
export async function sdkTypesOf(serverUrl: string): Promise<string> {
  const document = (await (await fetch(`${serverUrl}/openapi.json`)).json()) as OpenAPI3;
  const types = astToString(await openapiTS(document, { defaultNonNullable: false }));
  const notice = '// Generated from the OpenAPI document by `npm run sdk:generate`. Do not edit.\n';
  return format(notice + types, { ...(await resolveConfig(SDK_TYPES)), filepath: SDK_TYPES });
}
