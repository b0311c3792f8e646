const basePath = (process.env.TOOLWRIGHT_BASE ?? '').split('/').filter(Boolean);

/** What a deployment can set at build time; docs/deploying.md describes each. */
export const settings = {
  base: ['', ...basePath, ''].join('/'),
  site: process.env.TOOLWRIGHT_SITE || 'http://127.0.0.1:4720',
  apiUrl: process.env.TOOLWRIGHT_API_URL || 'https://api.anthropic.com',
  issuesUrl: process.env.TOOLWRIGHT_ISSUES_URL ?? '',
};

export const settingsAsDefines = {
  'import.meta.env.TOOLWRIGHT_API_URL': JSON.stringify(settings.apiUrl),
  'import.meta.env.TOOLWRIGHT_ISSUES_URL': JSON.stringify(settings.issuesUrl),
};
