import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { z } from 'zod';
import { SIGN_IN_ROUTES } from '#access';
import { productVersion } from '#config';
import { Pipelines } from '#engine';
import { eventStream, Problem } from '#rest';

type OperationObject = NonNullable<OpenAPIObject['paths'][string]['post']>;

interface JsonObjectSchema {
  properties?: Record<string, unknown>;
  required?: string[];
  additionalProperties?: unknown;
  definitions?: Record<string, JsonObjectSchema>;
}

interface MaybeNullable {
  nullable?: unknown;
  allOf?: unknown[];
  enum?: unknown[];
}

export function describeApi(app: INestApplication, publicUrl: string | undefined): OpenAPIObject {
  const problem = { schema: { $ref: '#/components/schemas/Problem' } };
  const builder = new DocumentBuilder()
    .setTitle('Imprimatur')
    .setVersion(productVersion())
    .addServer(publicUrl ?? '/')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'opaque' })
    .addSecurityRequirements('bearer');
  const document = SwaggerModule.createDocument(app, builder.build(), {
    operationIdFactory: (_controller, method) => method,
  });
  const operations = Object.values(document.paths).flatMap(({ get, post }) => [get, post]);
  for (const operation of operations.filter((one) => one !== undefined)) {
    const content = { 'application/problem+json': problem };
    operation.responses['default'] = { description: 'What went wrong.', content };
    markOptionalBody(operation.requestBody);
    describeEventStream(operation);
  }
  for (const [path, { get, post }] of Object.entries(document.paths)) {
    if (!path.startsWith(SIGN_IN_ROUTES)) continue;
    for (const operation of [get, post]) if (operation) operation.security = [];
  }

  const schemas = document.components?.schemas as Record<string, JsonObjectSchema>;
  schemas['Problem'] = toJsonSchema(Problem, 'output');
  // The task routes know no pipeline, so each pipeline's fields are added to their schemas here.
  for (const pipeline of app.get(Pipelines).builtIn) {
    extend(schemas, 'NewTask', toJsonSchema(pipeline.schemas.request, 'input'));
    extend(schemas, 'Task', toJsonSchema(pipeline.schemas.view, 'output'));
    const { forking } = pipeline;
    if (forking) extend(schemas, 'ForkRequest', toJsonSchema(forking.request, 'input'));
  }
  return JSON.parse(JSON.stringify(document), withExplicitNull) as OpenAPIObject;
}

// Nest gives a response one schema, and a route that can be resumed has a second form.
function describeEventStream({ parameters = [], responses }: OperationObject): void {
  const success = responses['200'];
  const resumable = parameters.some((one) => 'name' in one && one.name === 'Last-Event-ID');
  if (!resumable || !success || '$ref' in success) return;
  const description = 'Server-sent events: `id` is the seq, `event` the type and `data` the item.';
  success.content = { ...success.content, ...eventStream(description) };
}

// Nest calls every body required, even one whose schema has a default.
function markOptionalBody(body: OperationObject['requestBody']): void {
  if (!body || '$ref' in body) return;
  body.required = !('default' in (body.content['application/json']?.schema ?? {}));
}

// In OpenAPI 3.0 `nullable` means nothing without `type`, which is how zod writes a nullable $ref.
// Nor does it add null to an `enum`.
function withExplicitNull(_key: string, value: unknown): unknown {
  const { nullable, allOf, ...rest } = (value ?? {}) as MaybeNullable;
  if (nullable !== true) return value;
  if (!allOf) return rest.enum ? { ...rest, nullable, enum: [...rest.enum, null] } : value;
  return { ...rest, anyOf: [...allOf, { type: 'object', nullable, enum: [null] }] };
}

function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonObjectSchema {
  const text = JSON.stringify(z.toJSONSchema(schema, { target: 'openapi-3.0', io }));
  const relinked = text.replaceAll('#/definitions/', '#/components/schemas/');
  return JSON.parse(relinked) as JsonObjectSchema;
}

function extend(
  schemas: Record<string, JsonObjectSchema>,
  name: string,
  by: JsonObjectSchema,
): void {
  const base = schemas[name];
  Object.assign(schemas, by.definitions);
  schemas[name] = {
    ...base,
    properties: { ...base?.properties, ...by.properties },
    required: [...new Set([...(base?.required ?? []), ...(by.required ?? [])])],
    additionalProperties: false,
  };
}
