# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: one content search for each name
  edits:
    builtins.calls:
    - tool: Grep
      input:
        pattern: calculateTax
        output_mode: content
    - tool: Grep
      input:
        pattern: computeVat
        output_mode: content
    - tool: Grep
      input:
        pattern: levyFor
        output_mode: content
    - tool: Grep
      input:
        pattern: getDuty
        output_mode: content
    builtins.marked:
    - src/checkout/place-order.ts
    - src/billing/invoice.ts
    - src/refunds/refund.ts
    - src/jobs/export-ledger.ts
    - src/api/v1/basket.ts
- name: file lists, reading the go-betweens, marking the whole chain
  edits:
    builtins.calls:
    - tool: Grep
      input:
        pattern: calculateTax
    - tool: Read
      input:
        file_path: /repo/src/tax/index.ts
    - tool: Grep
      input:
        pattern: computeVat
    - tool: Read
      input:
        file_path: /repo/src/billing/adapters.ts
    - tool: Grep
      input:
        pattern: levyFor
    - tool: Read
      input:
        file_path: /repo/src/compat/v1.ts
    - tool: Grep
      input:
        pattern: getDuty
    builtins.marked:
    - src/checkout/place-order.ts
    - src/billing/invoice.ts
    - src/refunds/refund.ts
    - src/jobs/export-ledger.ts
    - src/api/v1/basket.ts
    - src/tax/calculate.ts
    - src/tax/calculate.test.ts
    - src/tax/index.ts
    - src/billing/adapters.ts
    - src/compat/v1.ts
- name: aliases first, then one search for all calls
  edits:
    builtins.calls:
    - tool: Grep
      input:
        pattern: export .*\b(calculateTax|computeVat|levyFor|getDuty)\b
        path: /repo/src
        output_mode: content
    - tool: Grep
      input:
        pattern: \b(calculateTax|computeVat|levyFor|getDuty)\(
        path: /repo/src
        output_mode: content
    builtins.marked:
    - src/api/v1/basket.ts
    - src/billing/adapters.ts
    - src/billing/invoice.ts
    - src/checkout/place-order.ts
    - src/jobs/export-ledger.ts
    - src/refunds/refund.ts
