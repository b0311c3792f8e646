title: A function under three names
summary: >-
  The search finds one of three callers. Follow the re-exports, and add each name to the pattern.
simulator: builtins
workspace:
  builtins:
    repository: empty
    files:
      pricing/fuel.ts: |
        export const calcSurcharge = (km: number) => km * 0.04;
      pricing/quote.ts: |
        import { calcSurcharge } from './fuel';
        calcSurcharge(120);
      pricing/index.ts: |
        export { calcSurcharge as fuelFee } from './fuel';
      legacy/index.ts: |
        export { fuelFee as levy } from '../pricing';
      web/basket.ts: |
        import { fuelFee } from '../pricing';
        fuelFee(80);
      jobs/invoice.ts: |
        import { levy } from '../legacy';
        levy(300);
    calls:
      - tool: Grep
        input: { pattern: calcSurcharge, output_mode: content }
