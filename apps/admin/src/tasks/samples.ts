import type { NewTask } from '#sdk';
import library from '../../../../docs/samples/library-zh.md?raw';
import power from '../../../../docs/samples/tidal-power.md?raw';
import survey from '../../../../docs/samples/tidal-survey.txt?raw';
import type { Language } from '../common/language';

export const SAMPLE_TASKS: Readonly<Record<Language, NewTask>> = {
  en: {
    brief: 'Tidal power at Skerrow Sound: how it works, what it changed, and what islanders think',
    sources: [
      { title: 'Tidal power at Skerrow Sound', text: power },
      { title: 'What islanders think of tidal power', text: survey },
    ],
    targetLength: 450,
    confirmOutline: false,
  },
  zh: {
    brief: '介绍青禾图书馆：从旧粮仓到公共图书馆',
    sources: [{ title: '青禾图书馆', text: library }],
    targetLength: 700,
    confirmOutline: false,
  },
};
