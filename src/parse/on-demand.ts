// The two parsers that take longer to load than most commits take to check.
export const loadYaml = (): Promise<typeof import('./yaml.js')> => import('./yaml.js');

export const loadMarkdown = (): Promise<typeof import('./markdown.js')> => import('./markdown.js');
