import type { NoticeSettings, Settings } from '#config';
import type { Marks } from './destinations.js';

export const SETUP = Symbol('notice setup');

export interface Setup {
  readonly settings: NoticeSettings;
  readonly proxy: Settings['proxy'];
  readonly marks: Marks;
}
