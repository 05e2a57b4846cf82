/** What differs between OpenAI-compatible services. */
export interface Provider {
  readonly baseUrl: string;
  /** Its `insufficient_quota` means too many tokens a minute, where OpenAI's means no money. */
  readonly quotaIsThrottling?: boolean;
}

const known = {
  openai: { baseUrl: 'https://api.openai.com/v1' },
  deepseek: { baseUrl: 'https://api.deepseek.com' },
  dashscope: {
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    quotaIsThrottling: true,
  },
  zhipu: { baseUrl: 'https://open.bigmodel.cn/api/paas/v4' },
  ollama: { baseUrl: 'http://127.0.0.1:11434/v1' },
  vllm: { baseUrl: 'http://127.0.0.1:8000/v1' },
  'llama.cpp': { baseUrl: 'http://127.0.0.1:9931/v1' },
} satisfies Record<string, Provider>;

export type ProviderName = keyof typeof known;
export const providers: Readonly<Record<ProviderName, Provider>> = known;
export const providerNames = Object.keys(known) as ProviderName[];

export function providerAt(baseUrl: string): ProviderName | undefined {
  return providerNames.find((name) => providers[name].baseUrl === baseUrl);
}
