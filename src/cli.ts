#!/usr/bin/env node
import { main } from '@lorelint/cli';

await main();
