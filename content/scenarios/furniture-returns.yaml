title: Furniture orders and returns
kind: support
text: >-
  Oakhollow sells sofas, beds and flat-pack furniture online. Its Claude agent deals with customers after
  the sale: where a delivery has got to, missing parts, damage, returns and refunds. Orders live in one
  system, deliveries with two outside carriers, and payments with a card processor; the agent reaches each
  through a tool. Company policy limits what may be returned and when, and some actions are reserved for
  supervisors. Large items are expensive to collect, so a wrong promise to a customer costs real money. You
  own the tool layer and the small application that runs the agent's loop on the Messages API.
