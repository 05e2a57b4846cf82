export { configuredChannels } from './channels/configured.js';
export { fileChannel } from './channels/file.js';
export { breaches } from './limits.js';
export { PublishingModule } from './publishing.module.js';
export { viewPublication, type PublicationView } from './view.js';
export { manualChannel } from './channels/manual.js';
