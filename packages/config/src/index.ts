export { CONFIG_NAMES, ConfigFiles } from './config-files.ts';
export { detectPresets, type Detected } from './detect.ts';
export { createLoader } from './loader.ts';

/** Every built-in preset as an object, as `lorelint/presets` exports them. */
export const importPresets = () => import('./presets.ts');
