import { definePlugin } from '@lorelint/core';
import { general } from '@lorelint/rules';

export const bosunSkill = definePlugin({ name: 'bosun-skill', presets: { default: { plugins: { general } } } });
