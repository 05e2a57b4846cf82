import { Ajv } from 'ajv';
import { createParser } from 'eventsource-parser';
import { load } from 'js-yaml';

interface Operation {
  operationId: string;
  security?: unknown[];
  parameters: { name: string; in: string; required?: boolean }[];
  requestBody?: { required?: boolean };
  responses: Record<string, { content: Record<string, { schema: object }> }>;
}

interface OpenApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, object> };
}

export type Route = Operation & { method: string; path: string };

/** What a schema is about: the body, or each event of a stream. */
function valuesIn(text: string, mediaType: string): unknown[] {
  if (mediaType.endsWith('json')) return [JSON.parse(text)];
  if (mediaType.endsWith('yaml')) return [load(text)];
  if (mediaType !== 'text/event-stream') return [text];
  const events: unknown[] = [];
  createParser({ onEvent: (event) => events.push(event) }).feed(text);
  return events;
}

/** A server's OpenAPI document, read by a validator that had no part in writing it. */
export class ApiDescription {
  readonly routes: Route[];
  private readonly ajv = new Ajv({
    inlineRefs: false,
    code: { optimize: false },
    validateFormats: false,
    keywords: ['components', 'x-clip'],
  });

  private constructor(readonly document: OpenApiDocument) {
    this.routes = Object.entries(document.paths).flatMap(([path, item]) =>
      Object.entries(item).map(([method, operation]) => ({ ...operation, method, path })),
    );
    this.ajv.addSchema({ components: document.components }, 'api');
  }

  static async of(serverUrl: string): Promise<ApiDescription> {
    const response = await fetch(`${serverUrl}/openapi.json`);
    return new ApiDescription(JSON.parse(await response.text()) as OpenApiDocument);
  }

  route(operationId: string): Route {
    const route = this.routes.find((one) => one.operationId === operationId);
    if (!route) throw new Error(`There is no operation ${operationId}`);
    return route;
  }

  /** How an answer departs from its description. Throws if the description itself is invalid. */
  async misfits({ responses }: Route, response: Response): Promise<string[]> {
    const mediaType = response.headers.get('content-type')?.split(';')[0] ?? '';
    const described = responses[response.status] ?? responses['default'];
    const schema = described?.content[mediaType]?.schema;
    if (!schema) return [`${response.status} as ${mediaType} is not described`];
    const anchored = JSON.stringify(schema).replaceAll('"#/', '"api#/');
    const validate = this.ajv.compile(JSON.parse(anchored) as object);
    return valuesIn(await response.text(), mediaType).flatMap((value) =>
      validate(value)
        ? []
        : (validate.errors ?? []).map((error) => `${error.instancePath} ${error.message}`),
    );
  }
}
