# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: three anchored edits, replace_all for the function
  edits:
    builtins.calls:
    - tool: Grep
      input:
        pattern: getZone
    - tool: Read
      input:
        file_path: /repo/src/shipping/quote.ts
    - tool: Edit
      input:
        file_path: /repo/src/shipping/quote.ts
        old_string: const rate =
        new_string: const pencePerKg =
    - tool: Edit
      input:
        file_path: /repo/src/shipping/quote.ts
        old_string: '* rate;'
        new_string: '* pencePerKg;'
    - tool: Edit
      input:
        file_path: /repo/src/shipping/quote.ts
        old_string: 'unit_rate: rate,'
        new_string: 'unit_rate: pencePerKg,'
    - tool: Edit
      input:
        file_path: /repo/src/shipping/quote.ts
        old_string: getZone
        new_string: zoneForPostcode
        replace_all: true
    - tool: Read
      input:
        file_path: /repo/src/shipping/zones.ts
    - tool: Edit
      input:
        file_path: /repo/src/shipping/zones.ts
        old_string: getZone
        new_string: zoneForPostcode
        replace_all: true
    - tool: Read
      input:
        file_path: /repo/src/checkout/delivery-options.ts
    - tool: Edit
      input:
        file_path: /repo/src/checkout/delivery-options.ts
        old_string: getZone
        new_string: zoneForPostcode
        replace_all: true
- name: rewrite quote.ts, unique edits elsewhere
  edits:
    builtins.calls:
    - tool: Read
      input:
        file_path: /repo/src/shipping/quote.ts
    - tool: Read
      input:
        file_path: /repo/src/shipping/zones.ts
    - tool: Read
      input:
        file_path: /repo/src/checkout/delivery-options.ts
    - tool: Write
      input:
        file_path: /repo/src/shipping/quote.ts
        content: |
          import { generateId } from '../lib/ids';
          import { TARIFFS } from './tariffs';
          import { zoneForPostcode } from './zones';

          // Bulky items travel separately, so each parcel gets its own quote.
          export function quoteParcel(postcode: string, kg: number) {
            const zone = zoneForPostcode(postcode);
            const pencePerKg = TARIFFS[zone];
            const total = Math.ceil(kg) * pencePerKg;

            // The carrier's API fixes these field names.
            return { id: generateId(), zone, unit_rate: pencePerKg, total };
          }
    - tool: Edit
      input:
        file_path: /repo/src/shipping/zones.ts
        old_string: function getZone(
        new_string: function zoneForPostcode(
    - tool: Edit
      input:
        file_path: /repo/src/checkout/delivery-options.ts
        old_string: import { getZone }
        new_string: import { zoneForPostcode }
    - tool: Edit
      input:
        file_path: /repo/src/checkout/delivery-options.ts
        old_string: getZone(postcode)
        new_string: zoneForPostcode(postcode)
- name: replace_all with a leading space, then verify
  edits:
    builtins.calls:
    - tool: Read
      input:
        file_path: /repo/src/shipping/zones.ts
    - tool: Edit
      input:
        file_path: /repo/src/shipping/zones.ts
        old_string: getZone
        new_string: zoneForPostcode
        replace_all: true
    - tool: Read
      input:
        file_path: /repo/src/checkout/delivery-options.ts
    - tool: Edit
      input:
        file_path: /repo/src/checkout/delivery-options.ts
        old_string: getZone
        new_string: zoneForPostcode
        replace_all: true
    - tool: Read
      input:
        file_path: /repo/src/shipping/quote.ts
    - tool: Edit
      input:
        file_path: /repo/src/shipping/quote.ts
        old_string: getZone
        new_string: zoneForPostcode
        replace_all: true
    - tool: Edit
      input:
        file_path: /repo/src/shipping/quote.ts
        old_string: ' rate'
        new_string: ' pencePerKg'
        replace_all: true
    - tool: Grep
      input:
        pattern: getZone|\brate\b
        path: /repo/src
