export { destinationEvents, noticeEvents, noticesRestored } from './events.js';
export { noticeProjections, noticesModule } from './notices.module.js';
export { Notifier, type Sending } from './sender/notifier.js';
