export { hashText, hashValue } from './hash.js';
