title: Meal-kit subscriptions
kind: support
text: >-
  Ladle delivers weekly recipe boxes to 200,000 subscribers. Its support agent runs on Claude and handles
  skipped weeks, recipe swaps, allergen questions, late or damaged boxes, credits and cancellations. It uses
  tools that wrap the subscription system, the recipe database, a courier's tracking service and the payment
  provider, and it can hand a conversation to the customer care team. Boxes are packed to a fixed weekly
  cut-off, after which an order cannot be altered. Most contacts arrive on delivery days, when customers
  want an answer within a minute or two. You are the engineer who maintains the agent and investigates the
  conversations that go wrong.
