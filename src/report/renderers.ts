// Loaded together, once there is a report to show.
export { renderGitlab } from './gitlab.js';
export { renderMarkdown } from './markdown.js';
export { renderSarif } from './sarif.js';
export { painter, renderAudit, renderText } from './text.js';
export { renderHook } from './text-hook.js';
