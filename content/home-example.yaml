# The example on the home page. The mock computes its bars at build.
prompt: Where is my parcel? It was meant to arrive on Monday.
expected: get_status
before:
  - { name: get_order, description: Gets order and delivery details. }
  - { name: get_status, description: Gets details. }
after:
  - { name: get_order, description: "Returns an order's items and prices. Not for parcel tracking; use get_status." }
  - { name: get_status, description: "Tracks a parcel: where it is now and when it will arrive." }
