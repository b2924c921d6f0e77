export { seriousFindings } from './accessibility';
export { readQr } from './read-qr';
export { screenshot } from './screenshot';
export { staffSession } from './staff-session';
export { useBrowser } from './use-browser';
