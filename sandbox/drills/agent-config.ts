const isShown = (value: unknown): boolean => value !== undefined && value !== null;

/** Options as a fenced block of TypeScript, one a line, leaving out those that are not set. */
export function configBlock(sections: Record<string, object>): string {
  const blocks = Object.entries(sections).map(([title, fields]) => {
    const lines = Object.entries(fields)
      .filter(([, value]) => isShown(value))
      .map(([name, value]) => `${name}: ${JSON.stringify(value).replaceAll('","', '", "')},`);
    return [`// ${title}`, ...lines].join('\n');
  });
  return `\`\`\`ts\n${blocks.join('\n\n')}\n\`\`\``;
}
