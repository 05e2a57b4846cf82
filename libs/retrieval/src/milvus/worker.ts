import { workerData } from 'node:worker_threads';
import { redactor } from '#config';
import { messageOf } from '#errors';
import { serve } from '../serve.js';
import type { Assignment } from './milvus-store.js';
import { openRemote } from './remote.js';

const { milvus, timeoutMs, proxy } = workerData as Assignment;
const redact = redactor([milvus.key]);

// gRPC takes its proxy only from the environment, of which a thread has its own copy.
for (const name of ['https_proxy', 'http_proxy', 'no_proxy']) delete process.env[name];
process.env['grpc_proxy'] = milvus.url.startsWith('https:') ? proxy.httpsProxy : proxy.httpProxy;
process.env['no_grpc_proxy'] = proxy.noProxy;

serve(openRemote(milvus, timeoutMs), (error) => redact(messageOf(error)).slice(0, 300));
