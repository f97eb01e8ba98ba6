export { loadPage } from './document';
export { exportPage } from './export/export-page';
export { serveViewer } from './server/serve';
export type { LiveProject, ViewerSource } from './source';
