options:
  dispatch: >-
    "Cancels an order that has not been dispatched. For goods already delivered, use start_return."
  plan: >-
    "Cancels an order for furniture. To end a care plan or a finance agreement, use end_contract."
  slot: >-
    "Cancels the purchase of the goods. To give up a delivery date only, use rebook_delivery."
  whole: >-
    "Cancels every item on an order. To drop one item and keep the others, use amend_order."

questions:
  - id: cancel-wording-1
    points: [2.1.5]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      `cancel_order` is described as "Cancels an order." The agent also holds `start_return`, `rebook_delivery`, `amend_order` and `end_contract`. Advisers had to undo 61 of its cancellations last month, and these requests are typical:

      ```text
      "Cancel the bed, it won't go up our stairs and it's been blocking the hall since Monday."
      "The wardrobe is all we ordered and it looks wrong in the room. Cancel it, and the van can come any day."
      ```

      You can ship one revised description today. Which would prevent most of these calls?
    key: [dispatch]
    why:
      dispatch: >-
        These customers say "cancel" about furniture that is in their homes. The boundary that matters is
        dispatch, and the description names where such requests go.
      plan: >-
        These requests are about furniture, so this wording would still attract them. It suits requests to
        end a service.
      slot: >-
        These customers do want to undo the purchase, so this wording would still attract them. It suits
        people who only want another date.
      whole: >-
        Nobody here is keeping part of an order. This boundary would help if whole orders were being
        cancelled over one item.
    pivot: The customers already have the goods.
    lesson: descriptions-decide#boundaries
    facts: [api.tool.design]
    lab: negative-boundaries

  - id: cancel-wording-2
    points: [2.1.5, 2.1.3]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      `cancel_order` is described as "Cancels an order." The agent also holds `start_return`, `rebook_delivery`, `amend_order` and `end_contract`. Advisers had to undo 61 of its cancellations last month, and these requests are typical:

      ```text
      "Cancel the sofa and both chairs for Thursday, I'm away until the 14th."
      "Nobody will be in tomorrow so please cancel. I'm still paying monthly and can't wait to see it."
      ```

      You can ship one revised description today. Which would prevent most of these calls?
    key: [slot]
    why:
      dispatch: >-
        These orders have not been delivered, so this wording would make the tool look like a better match
        still. It suits requests about goods already received.
      plan: >-
        These requests concern a furniture order, and this boundary says nothing about dates.
      slot: >-
        What these customers are cancelling is an appointment. Separating the purchase from the date sends
        them to the tool that moves it.
      whole: >-
        The customers want to keep every item, and `amend_order` would not move their delivery. This suits
        requests to drop one product.
    pivot: The customers still want the goods, on another day.
    lesson: descriptions-decide#boundaries
    facts: [api.tool.design]
    lab: negative-boundaries

  - id: cancel-wording-3
    points: [2.1.5, 2.1.1]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      `cancel_order` is described as "Cancels an order." The agent also holds `start_return`, `rebook_delivery`, `amend_order` and `end_contract`. Advisers had to undo 61 of its cancellations last month, and these requests are typical:

      ```text
      "Cancel the footstool before Thursday's van brings the sofa."
      "Six chairs won't fit round the table you delivered last year. Cancel two before they leave the warehouse."
      ```

      You can ship one revised description today. Which would prevent most of these calls?
    key: [whole]
    why:
      dispatch: >-
        Nothing has been sent yet, so these requests satisfy this description and the whole order would
        still go. It suits goods already received.
      plan: >-
        These requests are about furniture, and this wording does not warn that the whole order goes.
      slot: >-
        These customers are cancelling a purchase of goods, so this wording fits them and changes nothing.
        It suits requests to move a date.
      whole: >-
        The model has no way to know that the tool is all or nothing. Saying so, and naming the tool for one
        item, protects the rest of the order.
    pivot: >-
      The customers want to drop part of an order that has not been delivered.
    lesson: descriptions-decide#boundaries
    facts: [api.tool.design]
    lab: negative-boundaries

  - id: cancel-wording-4
    points: [2.1.5, 2.1.2]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      `cancel_order` is described as "Cancels an order." The agent also holds `start_return`, `rebook_delivery`, `amend_order` and `end_contract`. Advisers had to undo 61 of its cancellations last month, and these requests are typical:

      ```text
      "The sofa came in May and we love it. Cancel the stain cover, it's £6 a month."
      "I'd like to settle up before Thursday's delivery and cancel the instalments."
      ```

      You can ship one revised description today. Which would prevent most of these calls?
    key: [plan]
    why:
      dispatch: >-
        At best it would send them to `start_return`, and they have nothing to return.
      plan: >-
        It says what kind of thing the tool cancels, and names the tool for the kind that these customers
        mean.
      slot: >-
        It hints that the tool is for goods, but the only alternative that it names is for delivery dates.
      whole: >-
        It would send them to `amend_order`, but a running contract is not an item that can be dropped.
    pivot: The customers want to end a service, and not an order for goods.
    lesson: descriptions-decide#boundaries
    facts: [api.tool.design]
    lab: negative-boundaries
