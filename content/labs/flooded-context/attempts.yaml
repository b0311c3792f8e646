nearMisses:
  - name: fewer fields, but every order
    fails: [size]
    edits:
      errors.payload.shape: { fields: [order_id, placed_on, status, summary, total_gbp], pageSize: 240 }
  - name: a silent cut
    fails: [answers]
    edits:
      errors.payload.shape: { fields: [order_id, placed_on, status, summary, total_gbp], pageSize: 20 }
  - name: ids alone
    fails: [answers]
    edits:
      errors.payload.shape: { fields: [order_id], pageSize: 50, signals: [total, cursor] }
  - name: every field, in tiny pages
    fails: [answers]
    edits:
      errors.payload.shape.pageSize: 5
      errors.payload.shape.signals: [total, cursor]
  - name: more is announced but cannot be fetched
    fails: [answers]
    edits:
      errors.payload.shape: { fields: [order_id, placed_on, status, summary, total_gbp], pageSize: 20, signals: [more, total] }
