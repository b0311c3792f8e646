title: Four searches for RateCard
summary: Two calls match paths and two match contents. Compare the files that each one returns.
simulator: builtins
workspace:
  builtins:
    repository: empty
    files:
      ui/RateCard.tsx: |
        export function RateCard() {}
      ui/RateCard.stories.tsx: |
        export const Basic = <RateCard />;
      ui/RateCard-empty.png: ''
      ui/Quote.stories.tsx: |
        export const Priced = <Quote><RateCard /></Quote>;
      ui/Map.stories.tsx: |
        export const Route = <Map />;
      web/checkout.tsx: |
        export const page = <RateCard />;
    calls:
      - tool: Glob
        input: { pattern: '**/*.stories.tsx' }
      - tool: Glob
        input: { pattern: '**/*RateCard*' }
      - tool: Grep
        input: { pattern: RateCard }
      - tool: Grep
        input: { pattern: RateCard, glob: '*.stories.tsx' }
