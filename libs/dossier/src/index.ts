export { DossierModule } from './dossier.module.js';
export { Dossiers } from './dossiers.js';
export { publicationsProjection } from './register/publications-projection.js';
export { Registers } from './register/registers.js';
export { visible } from './report/markup.js';
export { dossierName, DossierOptions, registerName, RegisterRange } from './requests.js';
export { verifyFile, type Verified } from './verify/verify.js';
export { dayRangeShape } from './requests.js';
export { startOfDay } from './time-zone.js';
