export { Links } from './connections/links.js';
export { mcpModule } from './mcp.module.js';
export { McpAdmin } from './servers/admin.js';
export { mcpEvents } from './servers/events.js';
