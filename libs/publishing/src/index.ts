export { fileChannel } from './file-channel.js';
