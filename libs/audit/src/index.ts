export { expectedSigner } from './keys/expected-signer.js';
export { fingerprintOf, isSigned, Signature } from './keys/signatures.js';
export { Signer } from './keys/signer.js';
