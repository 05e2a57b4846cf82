import { applyDecorators, HttpCode, Post } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { ZodType } from 'zod';

/** A POST route that answers 200 unless told, with its entry in the OpenAPI document. */
export function ActionRoute(
  path: string,
  summary: string,
  standardSchema: ZodType,
  status = 200,
): MethodDecorator {
  return applyDecorators(
    Post(path),
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'What came of it.', standardSchema }),
  );
}
