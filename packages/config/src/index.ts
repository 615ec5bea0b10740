export { CONFIG_NAMES, ConfigFiles } from './config-files.ts';
export { createDetector, type Detected } from './detect.ts';
export { createLoader } from './loader.ts';

/** Every built-in preset as an object, as `lorelint/presets` exports them. */
export const importPresets = (): Promise<object> => import('./presets.ts');
