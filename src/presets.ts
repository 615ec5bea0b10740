export * from '@lorelint/config/presets';
