import type { NewTask } from '#sdk';

/** A small task for which the stand-in plans three sections: Background, Details and Outlook. */
export function harbourTask(changes: Partial<NewTask> = {}): NewTask {
  return {
    brief: 'The rebuilding of Marl harbour',
    confirmOutline: false,
    sources: [
      {
        title: 'Harbour report',
        url: 'https://example.org/harbour',
        text: [
          '# Marl harbour',
          'A storm broke the sea wall of Marl harbour in 2018. The harbour stayed closed to ferries for 14 months. Fishing boats landed their catch 30 kilometres away.',
          '## Rebuilding',
          'The rebuilding of the harbour began in 2020 and cost 42 million euros. The new wall is 3 metres higher than the old one. Divers laid 9,000 granite blocks at its foot.',
          '## Since then',
          'Ferries returned to the harbour in May 2022. Passenger numbers reached 210,000 in the first year. The council plans a second berth for 2026.',
        ].join('\n\n'),
      },
    ],
    ...changes,
  };
}

export function teaTask(changes: Partial<NewTask> = {}): NewTask {
  return {
    brief: '写一篇介绍云岭茶园的文章',
    confirmOutline: false,
    sources: [
      {
        title: '茶园简报',
        text: [
          '# 云岭茶园',
          '云岭茶园建于1985年，位于海拔1200米的山坡上。茶园面积共3000亩。当地每年有200天被云雾笼罩。',
          '## 生产',
          '茶园在2023年产茶180吨。春茶约占全年产量的六成。采茶工作全部由手工完成。',
          '## 销售',
          '茶园的产品销往12个国家。网上销售额在三年内增长了一倍。茶园计划在2026年开放游客中心。',
        ].join('\n\n'),
      },
    ],
    ...changes,
  };
}
