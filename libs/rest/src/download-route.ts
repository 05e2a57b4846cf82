import { applyDecorators, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';

/** A GET route that answers with a file, with its entry in the OpenAPI document. */
export function DownloadRoute(
  path: string,
  summary: string,
  ...mediaTypes: string[]
): MethodDecorator {
  const schemaOf = (mediaType: string): object =>
    /^application\/(json|yaml)$/.test(mediaType)
      ? { type: 'object' }
      : { type: 'string', format: 'binary' };
  const content = Object.fromEntries(
    mediaTypes.map((mediaType) => [mediaType, { schema: schemaOf(mediaType) }]),
  );
  return applyDecorators(
    Get(path),
    ApiOperation({ summary }),
    ApiOkResponse({ description: summary, content }),
  );
}

/** `name` is the program's own, in ASCII. */
export const downloadHeaders = (name: string, mediaType: string): Record<string, string> => ({
  'content-type': mediaType,
  'content-disposition': `attachment; filename="${name}"`,
  'cache-control': 'no-store',
});
