// Loaded together, once there is a report to show.
export { renderMarkdown } from './markdown.js';
export { renderSarif } from './sarif.js';
export { painter, renderPassed, renderText } from './text.js';
