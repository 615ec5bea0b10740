import { definePlugin } from '@lorelint/core';
import { general } from '@lorelint/rules';

export const aget = definePlugin({ name: 'aget', presets: { default: { plugins: { general } } } });
