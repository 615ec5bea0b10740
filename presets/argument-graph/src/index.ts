import { definePlugin } from '@lorelint/core';
import { general } from '@lorelint/rules';

export const argumentGraph = definePlugin({ name: 'argument-graph', presets: { default: { plugins: { general } } } });
