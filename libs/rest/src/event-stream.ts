/** For the OpenAPI document. The schema is that of each event, as tools that read a stream take it. */
export const eventStream = (description: string): Record<string, { schema: object }> => ({
  'text/event-stream': {
    schema: {
      type: 'object',
      description,
      properties: { id: { type: 'string' }, event: { type: 'string' }, data: { type: 'string' } },
      required: ['event', 'data'],
    },
  },
});
