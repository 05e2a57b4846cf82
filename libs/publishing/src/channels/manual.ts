import { NeedsPerson, type Channel } from '#engine';

/** Sends nothing. A person copies the approved text, pastes it somewhere, and records the URL. */
export const manualChannel: Channel = {
  name: 'manual',
  formats: ['html', 'markdown'],
  html: 'styled',
  updates: 'any',
  deliver({ replaces }) {
    const where = replaces ? `in place of the post at ${replaces.location}` : 'where it is to go';
    return Promise.reject(new NeedsPerson(`Copy the approved text, and paste it ${where}.`, true));
  },
};
