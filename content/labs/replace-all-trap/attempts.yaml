sound:
  - name: a small Edit for each use of the variable
    edits:
      builtins.calls:
        - &read-quote { tool: Read, input: { file_path: &quote /repo/src/shipping/quote.ts } }
        - { tool: Edit, input: { file_path: *quote, old_string: const rate, new_string: const pencePerKg } }
        - { tool: Edit, input: { file_path: *quote, old_string: '* rate', new_string: '* pencePerKg' } }
        - { tool: Edit, input: { file_path: *quote, old_string: ': rate', new_string: ': pencePerKg' } }
        - &zone-in-quote { tool: Edit, input: { file_path: *quote, old_string: getZone, new_string: zoneForPostcode, replace_all: true } }
        - &read-zones { tool: Read, input: { file_path: &zones /repo/src/shipping/zones.ts } }
        - &edit-zones { tool: Edit, input: { file_path: *zones, old_string: getZone, new_string: zoneForPostcode } }
        - { tool: Read, input: { file_path: &options /repo/src/checkout/delivery-options.ts } }
        - &edit-options { tool: Edit, input: { file_path: *options, old_string: getZone, new_string: zoneForPostcode, replace_all: true } }
nearMisses:
  - name: a regular expression
    fails: [quote, clean]
    edits:
      builtins.calls:
        - *read-quote
        - { tool: Edit, input: { file_path: *quote, old_string: '\brate\b', new_string: pencePerKg, replace_all: true } }
        - *zone-in-quote
  - name: forgetting the importer in another directory
    fails: [other-files]
    edits:
      builtins.calls:
        - *read-quote
        - &rate { tool: Edit, input: { file_path: *quote, old_string: ' rate', new_string: ' pencePerKg', replace_all: true } }
        - *zone-in-quote
        - *read-zones
        - *edit-zones
  - name: editing a file that was never read
    fails: [other-files, clean]
    edits:
      builtins.calls: [*read-quote, *rate, *zone-in-quote, *read-zones, *edit-zones, *edit-options]
  - name: renaming only the declaration
    fails: [quote]
    edits:
      builtins.calls:
        - *read-quote
        - { tool: Edit, input: { file_path: *quote, old_string: 'rate ', new_string: 'pencePerKg ', replace_all: true } }
        - *zone-in-quote
