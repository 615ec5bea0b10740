import { definePlugin } from '@lorelint/core';
import { general } from '@lorelint/rules';

export const ecwKnowledge = definePlugin({ name: 'ecw-knowledge', presets: { default: { plugins: { general } } } });
