export const tiers = ['fast', 'strong'] as const;
export type Tier = (typeof tiers)[number];

/** The ways to ask for JSON. With `none`, only the prompt asks. */
export const structuredModes = ['json_schema', 'json_object', 'tool', 'none'] as const;
export type StructuredMode = (typeof structuredModes)[number];

export const capFields = ['max_tokens', 'max_completion_tokens'] as const;

/** What differs between OpenAI-compatible services. */
export interface Traits {
  /** Tokens of prompt and reply together. */
  readonly context: number;
  /** The modes that it honours. The first is for agents that prefer none of them. */
  readonly structured: readonly StructuredMode[];
  readonly capField: (typeof capFields)[number];
  /** The highest output cap to send. Services refuse one above their model's limit. */
  readonly maxOutput: number;
  /** Added to each output cap, since a reasoning model's thinking counts towards it. */
  readonly thinkingTokens: number;
  /** Schemas must be in the subset that OpenAI's strict mode takes. */
  readonly strictSchemas?: boolean;
  /** Its `insufficient_quota` means too many tokens a minute, where OpenAI's means no money. */
  readonly quotaIsThrottling?: boolean;
}

export interface Provider extends Traits {
  readonly baseUrl: string;
  /** The hosts, with port, by which it is known when only a URL is given. */
  readonly hosts?: RegExp;
  /** A local server has none: it serves whatever its owner has loaded. */
  readonly models?: Readonly<Record<Tier, string>>;
}

/** What is assumed of an endpoint that no preset describes. */
export const unknownProvider: Traits = {
  context: 32_768,
  structured: ['json_object'],
  capField: 'max_tokens',
  maxOutput: 16_384,
  thinkingTokens: 2048,
};

// The default models hold more, but a preset also serves whichever other model is named.
const hosted: Traits = { ...unknownProvider, context: 128_000, thinkingTokens: 8192 };
const local: Traits = {
  ...unknownProvider,
  context: 4096,
  structured: ['json_schema', 'json_object'],
  thinkingTokens: 1024,
};

const known = {
  openai: {
    ...hosted,
    baseUrl: 'https://api.openai.com/v1',
    hosts: /^api\.openai\.com$/,
    models: { fast: 'gpt-5.4-mini', strong: 'gpt-5.4' },
    structured: ['json_schema', 'json_object', 'tool'],
    capField: 'max_completion_tokens',
    strictSchemas: true,
  },
  // It and DashScope refuse a forced tool call while thinking, and Zhipu may ignore one.
  deepseek: {
    ...hosted,
    baseUrl: 'https://api.deepseek.com',
    hosts: /^api\.deepseek\.com$/,
    models: { fast: 'deepseek-flash', strong: 'deepseek-v4-pro' },
    maxOutput: 65_536,
  },
  dashscope: {
    ...hosted,
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    hosts: /^dashscope(-\w+)?\.aliyuncs\.com$/,
    models: { fast: 'qwen-flash', strong: 'qwen-plus' },
    maxOutput: 8192,
    thinkingTokens: 2048,
    quotaIsThrottling: true,
  },
  zhipu: {
    ...hosted,
    baseUrl: 'https://open.bigmodel.cn/api/paas/v4',
    hosts: /^(open\.bigmodel\.cn|api\.z\.ai)$/,
    models: { fast: 'glm-4.5-air', strong: 'glm-4.7' },
    maxOutput: 65_536,
  },
  // Known on any host, because it drops what exceeds its context without a word.
  ollama: { ...local, baseUrl: 'http://127.0.0.1:11434/v1', hosts: /:11434$/ },
  // Too many other servers use its port for that to identify it.
  vllm: {
    ...local,
    baseUrl: 'http://127.0.0.1:8000/v1',
    context: 32_768,
    structured: ['json_schema', 'json_object', 'tool'],
  },
  'llama.cpp': { ...local, baseUrl: 'http://127.0.0.1:9931/v1', hosts: /:9931$/ },
} satisfies Record<string, Provider>;

export type ProviderName = keyof typeof known;
export const providers: Readonly<Record<ProviderName, Provider>> = known;
export const providerNames = Object.keys(known) as ProviderName[];

export function providerAt(baseUrl: string | undefined): ProviderName | undefined {
  if (baseUrl === undefined) return undefined;
  const { host } = new URL(baseUrl);
  return providerNames.find((name) => providers[name].hosts?.test(host));
}
