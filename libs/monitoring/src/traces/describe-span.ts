import { SpanKind, type Attributes } from '@opentelemetry/api';
import type { Endpoint } from '#config';
import { bodyOf, EXTRACTIVE, type ChatBody, type ChatRequest, type Reply } from '#models';
import { isTaskId } from '#tasks';
import type { Finished } from '../activity.js';

export interface Described {
  readonly name: string;
  readonly kind: SpanKind;
  readonly attributes: Attributes;
}

/** By OpenTelemetry's GenAI conventions. It holds names and counts, and none of a task's text. */
export function describeSpan(span: Finished, endpoints: readonly Endpoint[]): Described {
  const { name, streamId, seq, error, request } = span;
  const common = {
    'gen_ai.conversation.id': streamId,
    'imprimatur.task.id': isTaskId(streamId) ? streamId : undefined,
    'imprimatur.event.seq': seq,
    'error.type': error,
    'langsmith.metadata.thread_id': streamId,
  };
  const described = (
    title: string,
    type: string,
    own: Attributes,
    kind = SpanKind.INTERNAL,
  ): Described => ({
    name: title,
    kind,
    attributes: { ...common, 'langsmith.span.kind': type, ...own },
  });
  if (request) {
    const own = { 'gen_ai.agent.name': name, ...ofChat(request, span.reply, endpoints) };
    return described(`chat ${request.model}`, 'llm', own, SpanKind.CLIENT);
  }
  switch (span.kind) {
    case 'tool':
      return described(`execute_tool ${name}`, 'tool', {
        'gen_ai.operation.name': 'execute_tool',
        'gen_ai.tool.name': name,
      });
    case 'delivery':
      return described(`deliver ${name}`, 'tool', { 'imprimatur.channel': name }, SpanKind.CLIENT);
    case 'stage':
      return described(`stage ${name}`, 'chain', { 'imprimatur.stage': name });
    default:
      return described('invoke_workflow', 'chain', { 'gen_ai.operation.name': 'invoke_workflow' });
  }
}

function ofChat(
  request: ChatRequest,
  reply: Reply | undefined,
  endpoints: readonly Endpoint[],
): Attributes {
  const endpoint = endpoints.find(({ model }) => model === request.model);
  const url = endpoint && new URL(endpoint.baseUrl);
  // The convention for a compatible endpoint of unknown make is the name of the API that it speaks.
  const provider = request.model === EXTRACTIVE ? 'imprimatur' : (endpoint?.provider ?? 'openai');
  return {
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': provider,
    'gen_ai.request.model': request.model,
    'gen_ai.request.max_tokens': request.max_completion_tokens ?? request.max_tokens,
    'gen_ai.response.model': reply?.model,
    'gen_ai.response.finish_reasons': reply?.finishReason ? [reply.finishReason] : undefined,
    'gen_ai.usage.input_tokens': reply?.tokens?.input,
    'gen_ai.usage.output_tokens': reply?.tokens?.output,
    'gen_ai.usage.cache_read.input_tokens': reply?.tokens?.cached,
    'server.address': url?.hostname,
    'server.port': url && Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
  };
}

/** The prompt and the reply. */
export function contentOf(request: ChatRequest, reply: Reply | undefined): Attributes {
  const input = bodyOf(request).messages.map((one) => ({ role: one.role, parts: partsOf(one) }));
  const output = reply && {
    role: 'assistant',
    parts: [
      { type: 'text', content: reply.content },
      ...(reply.toolCalls ?? []).map((call) => ({ type: 'tool_call', ...call })),
    ],
    finish_reason: reply.finishReason ?? 'stop',
  };
  return {
    'gen_ai.input.messages': JSON.stringify(input),
    'gen_ai.output.messages': output && JSON.stringify([output]),
  };
}

function partsOf(message: ChatBody['messages'][number]): object[] {
  if (message.role === 'tool') {
    return [{ type: 'tool_call_response', id: message.tool_call_id, response: message.content }];
  }
  const calls = message.role === 'assistant' ? message.tool_calls : [];
  return [
    { type: 'text', content: message.content },
    ...calls.map(({ id, function: call }) => ({ type: 'tool_call', id, ...call })),
  ];
}
