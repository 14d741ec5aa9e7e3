// A model that writes one file, and from then on only says that it is done. It speaks four makers' streaming APIs.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface ToolCall {
  name: string;
  /** A string is for a tool that takes plain text. */
  input: object | string;
}

type Stream = (call: ToolCall | undefined, id: string) => Record<string, unknown>[];

const DONE = 'The work is done.';

const anthropic: Stream = (call, id) => [
  {
    type: 'message_start',
    message: { id, type: 'message', role: 'assistant', model: 'scripted', content: [], usage: { input_tokens: 1 } },
  },
  {
    type: 'content_block_start',
    index: 0,
    content_block: call ? { type: 'tool_use', id, name: call.name, input: {} } : { type: 'text', text: '' },
  },
  {
    type: 'content_block_delta',
    index: 0,
    delta: call
      ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
      : { type: 'text_delta', text: DONE },
  },
  { type: 'content_block_stop', index: 0 },
  { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage: { output_tokens: 1 } },
  { type: 'message_stop' },
];

const responses: Stream = (call, id) => [
  { type: 'response.created', response: { id } },
  {
    type: 'response.output_item.done',
    item: call
      ? { type: 'custom_tool_call', call_id: id, ...call }
      : { type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text: DONE }] },
  },
  { type: 'response.completed', response: { id } },
];

const gemini: Stream = (call) => {
  const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: DONE };
  return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
};

const chat: Stream = (call, id) => {
  const toolCall = call && {
    index: 0,
    id,
    type: 'function',
    function: { name: call.name, arguments: JSON.stringify(call.input) },
  };
  return [
    { delta: { role: 'assistant', ...(toolCall ? { tool_calls: [toolCall] } : { content: DONE }) } },
    { delta: {}, finish_reason: call ? 'tool_calls' : 'stop' },
  ].map((choice) => ({ id, object: 'chat.completion.chunk', model: 'scripted', choices: [{ index: 0, ...choice }] }));
};

const STREAMS: [RegExp, Stream][] = [
  [/\/messages(?:\?|$)/, anthropic],
  [/\/responses$/, responses],
  [/:streamGenerateContent/, gemini],
  [/\/chat\/completions$/, chat],
];

/** `turns` gets the body of each request that offers the tool. Other requests, such as for a title, are not turns. */
export async function serveModel(call: ToolCall, turns: string[]) {
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const stream = STREAMS.find(([path]) => path.test(request.url ?? ''))?.[1];
      if (!stream) return response.writeHead(404).end();
      const turn = body.includes(`"name":"${call.name}"`) ? turns.push(body) : 0;
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      for (const event of stream(turn === 1 ? call : undefined, `turn_${turn}`)) {
        const name = typeof event.type === 'string' ? `event: ${event.type}\n` : '';
        response.write(`${name}data: ${JSON.stringify(event)}\n\n`);
      }
      return response.end(stream === chat ? 'data: [DONE]\n\n' : '');
    });
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
