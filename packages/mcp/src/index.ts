import type { LinterOptions } from '@lorelint/node';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createServer } from './server.ts';

/** Serves the Model Context Protocol on this process's standard input and output. */
export async function serveMcp(options: LinterOptions): Promise<void> {
  await createServer(options).connect(new StdioServerTransport());
}
