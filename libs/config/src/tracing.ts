import { unescape } from 'node:querystring';
import { z } from 'zod';
import { baseUrl, headerSafe } from './formats.js';

const flag = z.stringbool('must be true or false');

const HEADER = /^([\w!#$%&'*+.^`|~-]+)\s*=\s*([\x20-\x7e]*)$/;

const headers = z.string().transform((text, context) => {
  const pairs = text.split(',').map((pair) => HEADER.exec(unescape(pair).trim()));
  if (pairs.includes(null)) context.addIssue('must be like name=value,other=value, in ASCII');
  return Object.fromEntries(pairs.map((pair) => [pair?.[1]?.toLowerCase() ?? '', pair?.[2] ?? '']));
});

/** All but the last have the names and meanings that OpenTelemetry and LangSmith give them. */
export const TracingVariables = z.object({
  OTEL_EXPORTER_OTLP_ENDPOINT: baseUrl
    .optional()
    .describe('An OTLP receiver over HTTP, such as http://collector:4318. It turns tracing on.'),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: baseUrl
    .optional()
    .describe('The whole URL for traces, in place of that.'),
  OTEL_EXPORTER_OTLP_HEADERS: headers
    .optional()
    .describe('Headers for the receiver, as name=value,other=value.'),
  OTEL_EXPORTER_OTLP_PROTOCOL: z
    .enum(['http/protobuf', 'http/json'], 'must be http/protobuf or http/json')
    .default('http/protobuf')
    .describe('How traces are encoded.'),
  OTEL_SERVICE_NAME: z.string().default('imprimatur').describe("The service's name in traces."),
  OTEL_TRACES_SAMPLER_ARG: z
    .string()
    .regex(/^(0|0?\.\d+|1|1\.0+)$/, 'must be a number from 0 to 1')
    .transform(Number)
    .default(1)
    .describe('The share of traces to send, from 0 to 1. It holds for LangSmith too.'),
  OTEL_SDK_DISABLED: flag.default(false).describe('Whether to leave the OTLP receiver unused.'),
  LANGSMITH_TRACING: flag
    .default(false)
    .describe('Whether to send the same spans to LangSmith, without those of HTTP requests.'),
  LANGSMITH_API_KEY: headerSafe.optional().describe('The key for LangSmith.'),
  LANGSMITH_ENDPOINT: baseUrl.default('https://api.smith.langchain.com').describe('Its address.'),
  LANGSMITH_PROJECT: z
    .string()
    .regex(/^[\x20-\x7e]+$/, 'must be ASCII')
    .default('imprimatur')
    .describe('The project there.'),
  TRACE_CONTENT: flag
    .default(false)
    .describe(
      'Whether traces hold prompts and replies. Those of confidential tasks, and of calls ' +
        'outside a task, are never sent.',
    ),
});
type TracingVariables = z.infer<typeof TracingVariables>;

export interface TraceReceiver {
  readonly kind: 'otlp' | 'langsmith';
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly isJson: boolean;
}

export interface TracingSettings {
  /** With none, tracing is off. */
  readonly receivers: readonly TraceReceiver[];
  readonly service: string;
  /** The share of traces that are sent. */
  readonly ratio: number;
  /** Send the prompts and replies of tasks that are not confidential. */
  readonly content: boolean;
  readonly credentials: readonly string[];
}

export function faultsOfTracing({
  LANGSMITH_TRACING,
  LANGSMITH_API_KEY,
}: TracingVariables): string[] {
  return LANGSMITH_TRACING && LANGSMITH_API_KEY === undefined
    ? ['LANGSMITH_API_KEY is needed, because LANGSMITH_TRACING is set']
    : [];
}

export function toTracing(variables: TracingVariables): TracingSettings {
  const { OTEL_EXPORTER_OTLP_ENDPOINT: base, LANGSMITH_API_KEY: key = '' } = variables;
  const { OTEL_EXPORTER_OTLP_HEADERS: given = {} } = variables;
  const url = variables.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ?? (base && `${base}/v1/traces`);
  const receivers: TraceReceiver[] = [];
  if (url && !variables.OTEL_SDK_DISABLED) {
    const isJson = variables.OTEL_EXPORTER_OTLP_PROTOCOL === 'http/json';
    receivers.push({ kind: 'otlp', url, headers: given, isJson });
  }
  if (variables.LANGSMITH_TRACING) {
    receivers.push({
      kind: 'langsmith',
      url: `${variables.LANGSMITH_ENDPOINT}/otel/v1/traces`,
      headers: { 'x-api-key': key, 'langsmith-project': variables.LANGSMITH_PROJECT },
      isJson: false,
    });
  }
  // Credentials are also taken out of what is logged, so a header such as a tenant's name is left.
  const secret = Object.entries(given).filter(([name]) => /auth|key|token|secret|team/.test(name));
  return {
    receivers,
    service: variables.OTEL_SERVICE_NAME,
    ratio: variables.OTEL_TRACES_SAMPLER_ARG,
    content: variables.TRACE_CONTENT,
    credentials: [key, ...secret.map(([, value]) => value.replace(/^(Bearer|Basic) /i, ''))],
  };
}
