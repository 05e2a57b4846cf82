import { randomInt } from 'node:crypto';
import { tiers, type Endpoint, type ModelSettings } from '#config';
import { TaskFailure, type Standalone } from '#engine';
import type { Caller } from '#event-log';
import { runProbe, type Probe } from '../model/probing.js';
import type { Finding } from './finding.js';
import { structuredProbe } from './structured/probe.js';
import { ticketTool, toolProbe } from './tool/probe.js';

const FOR_TOOLS =
  'Roles with tools need a model that calls them. vLLM needs --enable-auto-tool-choice and ' +
  '--tool-call-parser, and llama.cpp needs --jinja.';
const FOR_JSON = 'Set LLM_STRUCTURED to a mode that the endpoint has, or use another model.';

const FIXES: Readonly<Record<string, string>> = {
  model_connection: 'Check LLM_API_BASE, and HTTPS_PROXY and NO_PROXY.',
  model_timeout: 'Check that the model is loaded and not overloaded, and HTTPS_PROXY and NO_PROXY.',
  model_throttled: 'Try again later. Lower LLM_CONCURRENCY, or set LLM_REQUESTS_PER_MINUTE.',
  model_server: "Try again later, and look at the endpoint's own log.",
  model_malformed: 'Check that LLM_API_BASE is an OpenAI-compatible URL. Most end in /v1.',
  model_no_balance: "Add credit to the provider's account.",
  model_context: "Set LLM_CONTEXT to the model's real context.",
};

function fixFor({ code, message }: { code: string; message: string }, ofItsKind: string): string {
  if (code !== 'model_refused') return FIXES[code] ?? ofItsKind;
  if (/\b40[13]\b/.test(message)) return 'Check LLM_API_KEY, and that it may use this model.';
  if (/\b404\b/.test(message))
    return 'Check LLM_MODEL, and LLM_API_BASE, which mostly ends in /v1.';
  return `Check LLM_MODEL and LLM_EXTRA_BODY. ${ofItsKind}`;
}

/** A structured call and a tool call to each tier, made and logged as a task's would be. */
export async function examineModels(
  standalone: Standalone,
  { endpoint: usual, internal }: ModelSettings,
  caller: Caller,
): Promise<Finding[]> {
  if (!usual) {
    const detail = 'None is configured, so the extractive writer answers.';
    return [
      {
        check: 'Models',
        status: 'warning',
        detail,
        fix: 'Set LLM_PROVIDER or LLM_API_BASE, and LLM_MODEL.',
      },
    ];
  }
  const endpoints = tiers.map((tier) => usual[tier]);
  const isApart = ({ baseUrl, model }: Endpoint): boolean =>
    !endpoints.some((one) => one.baseUrl === baseUrl && one.model === model);
  const apart = internal ? tiers.map((tier) => internal[tier]).filter(isApart) : [];

  const findings: Finding[] = [];
  // One at a time, since a local server may load one model at a time.
  for (const endpoint of [...endpoints, ...apart]) {
    const { tier, model, baseUrl } = endpoint;
    const isInternal = apart.includes(endpoint);
    const examine = async (
      what: string,
      fix: string,
      probe: Pick<Probe, 'agent' | 'ask'>,
    ): Promise<void> => {
      const check = `${isInternal ? 'Internal model' : 'Model'} ${tier}, ${what}`;
      const { durationMs, error } = await runProbe(standalone, {
        ...probe,
        caller,
        internal: isInternal,
      });
      const who = `${model} at ${baseUrl}`;
      if (!error)
        return void findings.push({ check, status: 'ok', detail: `${who}, in ${durationMs} ms.` });
      const advice = fixFor(error, fix).replaceAll('LLM_', isInternal ? 'INTERNAL_LLM_' : 'LLM_');
      findings.push({ check, status: 'failed', detail: `${who}: ${error.message}`, fix: advice });
    };
    const [structured, calling] = [structuredProbe(tier), toolProbe(tier)];
    await examine('structured call', FOR_JSON, {
      agent: structured,
      ask: (asked) => asked.ask(structured, null, 'Testing a structured call'),
    });
    await examine('tool call', FOR_TOOLS, {
      agent: calling,
      async ask(asked) {
        const ticket = String(randomInt(100_000, 1_000_000));
        const reply = await asked.converse(
          calling,
          null,
          [ticketTool(ticket)],
          'Testing a tool call',
        );
        if (reply.replaceAll(/\D/g, '').includes(ticket)) return;
        throw new TaskFailure('tool_unused', "It answered without the tool's result.");
      },
    });
  }
  return findings;
}
