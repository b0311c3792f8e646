# The example on the home page. The mock computes its bars at build.
prompt: Where is my parcel? It was meant to arrive on Monday.
expected: get_shipment
before:
  - { name: get_order, description: Gets delivery and order details. }
  - { name: get_shipment, description: Gets details. }
after:
  - { name: get_order, description: "Returns an order's items and prices. Not for parcel tracking; use get_shipment." }
  - { name: get_shipment, description: "Tracks a parcel: where it is now and when it will arrive." }
