import { applyDecorators, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import type { ZodType } from 'zod';

/** A GET route, with its entry in the OpenAPI document. */
export function ReadRoute(path: string, summary: string, standardSchema: ZodType): MethodDecorator {
  return applyDecorators(
    Get(path),
    ApiOperation({ summary }),
    ApiOkResponse({ description: summary, standardSchema }),
  );
}
