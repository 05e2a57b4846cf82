import { Logger } from '@nestjs/common';
import { ExportResultCode, type ExportResult } from '@opentelemetry/core';
import { JsonTraceSerializer, ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import type { ReadableSpan, SpanExporter } from '@opentelemetry/sdk-trace';
import type { TraceReceiver } from '#config';
import { messageOf } from '#errors';
import type { ServiceClient } from '#outbound';

/**
 * OTLP over HTTP. The SDK's own exporter ignores `HTTPS_PROXY`, and adds the headers in
 * `OTEL_EXPORTER_OTLP_HEADERS` to every request, which would give one receiver the other's key.
 */
export function exporterTo(
  { url, headers, isJson }: TraceReceiver,
  client: ServiceClient,
): SpanExporter {
  const logger = new Logger('Traces');
  const serializer = isJson ? JsonTraceSerializer : ProtobufTraceSerializer;
  const all = {
    ...headers,
    'content-type': isJson ? 'application/json' : 'application/x-protobuf',
  };
  let isFailing = false;

  const send = async (
    spans: ReadableSpan[],
    done: (result: ExportResult) => void,
  ): Promise<void> => {
    try {
      const body = serializer.serializeRequest(spans) ?? '';
      const { status } = await client.call(url, { headers: all, body });
      if (status >= 300) throw new Error(`it answered ${status}`);
      isFailing = false;
    } catch (error) {
      if (!isFailing) logger.warn(`Spans for ${url} are being dropped: ${messageOf(error)}`);
      isFailing = true;
    }
    done({ code: isFailing ? ExportResultCode.FAILED : ExportResultCode.SUCCESS });
  };
  return { export: (spans, done) => void send(spans, done), shutdown: () => Promise.resolve() };
}
