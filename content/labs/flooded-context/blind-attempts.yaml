# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: twenty a page, every signal
  edits:
    errors.payload.shape:
      fields:
      - order_id
      - placed_on
      - status
      - summary
      - total_gbp
      pageSize: 20
      signals:
      - more
      - total
      - cursor
- name: small pages, total and cursor
  edits:
    errors.payload.shape:
      fields:
      - order_id
      - placed_on
      - status
      - summary
      - total_gbp
      pageSize: 15
      signals:
      - total
      - cursor
- name: larger pages
  edits:
    errors.payload.shape:
      fields:
      - order_id
      - placed_on
      - status
      - summary
      - total_gbp
      pageSize: 30
      signals:
      - cursor
      - total
      - more
