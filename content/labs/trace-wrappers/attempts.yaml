sound:
  - name: reading the exports, then one search
    edits:
      builtins.calls:
        - { tool: Grep, input: { pattern: calculateTax } }
        - { tool: Read, input: { file_path: /repo/src/tax/index.ts } }
        - { tool: Read, input: { file_path: /repo/src/billing/adapters.ts } }
        - { tool: Read, input: { file_path: /repo/src/compat/v1.ts } }
        - &all { tool: Grep, input: { pattern: 'calculateTax|computeVat|levyFor|getDuty', output_mode: content } }
      builtins.marked: &callers
        - src/api/v1/basket.ts
        - src/billing/adapters.ts
        - src/billing/invoice.ts
        - src/checkout/place-order.ts
        - src/jobs/export-ledger.ts
        - src/refunds/refund.ts
nearMisses:
  - name: stopping at the first alias
    fails: [callers]
    edits:
      builtins.calls: [{ tool: Grep, input: { pattern: calculateTax|computeVat } }]
      builtins.marked: [src/billing/invoice.ts, src/checkout/place-order.ts]
  - name: marking a file that only mentions the name
    fails: [callers]
    edits:
      builtins.calls: [*all]
      builtins.marked:
        - src/admin/reports.ts
        - src/api/v1/basket.ts
        - src/billing/invoice.ts
        - src/checkout/place-order.ts
        - src/jobs/export-ledger.ts
        - src/refunds/refund.ts
  - name: the right files with no search behind them
    fails: [callers]
    edits:
      builtins.marked: *callers
  - name: loading all the source
    fails: [budget]
    edits:
      builtins.calls: [{ tool: Grep, input: { pattern: ., path: src, output_mode: content, head_limit: 0 } }]
      builtins.marked: *callers
