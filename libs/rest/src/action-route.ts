import { applyDecorators, HttpCode, Post } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import type { ZodType } from 'zod';

/** A POST route that answers 200, with its entry in the OpenAPI document. */
export function ActionRoute(
  path: string,
  summary: string,
  standardSchema: ZodType,
): MethodDecorator {
  return applyDecorators(
    Post(path),
    HttpCode(200),
    ApiOperation({ summary }),
    ApiOkResponse({ description: 'What came of it.', standardSchema }),
  );
}
