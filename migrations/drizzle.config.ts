import { defineConfig } from 'drizzle-kit';

export const dialect = process.env['DIALECT'] === 'mysql' ? 'mysql' : 'sqlite';

export default defineConfig({
  dialect,
  schema: 'migrations/schema.ts',
  out: `migrations/${dialect}`,
});
