title: A search with no lines and no bundle
summary: >-
  Grep returns paths, and skips what Git ignores. Set output_mode to content, and compare what Glob lists.
simulator: builtins
workspace:
  builtins:
    repository: empty
    files:
      .gitignore: |
        dist/
      dist/bundle.js: |
        var r=LEGACY_TARIFF;
      src/rate.ts: |
        export const rate = LEGACY_TARIFF;
    calls:
      - tool: Grep
        input: { pattern: LEGACY_TARIFF }
      - tool: Glob
        input: { pattern: '**/*' }
