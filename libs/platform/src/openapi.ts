import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { z } from 'zod';
import { productVersion } from '#config';
import { Pipelines } from '#engine';
import { Problem } from '#rest';

interface JsonObjectSchema {
  properties?: Record<string, unknown>;
  required?: string[];
  additionalProperties?: unknown;
  definitions?: Record<string, JsonObjectSchema>;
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
  }

  const schemas = document.components?.schemas as Record<string, JsonObjectSchema>;
  schemas['Problem'] = toJsonSchema(Problem, 'output');
  // The task routes know no pipeline, so each pipeline's fields are added to their schemas here.
  for (const pipeline of app.get(Pipelines).all) {
    extend(schemas, 'NewTask', toJsonSchema(pipeline.schemas.request, 'input'));
    extend(schemas, 'Task', toJsonSchema(pipeline.schemas.view, 'output'));
  }
  return document;
}

function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonObjectSchema {
  const text = JSON.stringify(z.toJSONSchema(schema, { target: 'openapi-3.0', io }));
  return JSON.parse(text.replaceAll('#/definitions/', '#/components/schemas/')) as JsonObjectSchema;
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
    required: [...(base?.required ?? []), ...(by.required ?? [])],
    additionalProperties: false,
  };
}
