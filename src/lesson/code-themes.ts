export const codeThemes = { light: 'github-light-high-contrast', dark: 'github-dark-default' } as const;
