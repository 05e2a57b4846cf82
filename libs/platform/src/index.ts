export { startServer, type HttpServer } from './http-server.js';
export { siteOf } from './listen.js';
export { openPlatform, withPlatform, type Platform } from './platform.js';
export { builtInPlugins, eventTypes, projections, type Plugins } from './product.js';
export { runProgram } from './run-program.js';
export { serve } from './serve.js';
export { work } from './work.js';
export type { Duties } from './duties.js';
export { examine } from './doctor.js';
