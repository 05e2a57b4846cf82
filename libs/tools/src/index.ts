export { toolEvents, type ToolEvent } from './events.js';
export type { Tool } from './tool.js';
