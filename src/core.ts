export * from '@lorelint/core';
