# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: regex search first, breakpoint on cancel_booking
  edits:
    tools:
    - type: tool_search_tool_regex_20251119
      name: tool_search_tool_regex
    - name: find_booking
      description: Finds a guest's hotel booking by its reference and returns the dates, room type, rate, guest name and payment
        status. Use it first whenever a guest asks about an existing stay, because most other tools need the details that
        it returns. It reads one booking and changes nothing. It returns an empty result when the reference is unknown, and
        an error when the reservation system cannot be reached. References are printed at the top of the confirmation email.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
    - name: check_availability
      description: Checks which rooms are free on a given night and returns each room type with its nightly rate, its number
        of beds and its cancellation terms. Use it when a guest wants a new stay or an extra night. It holds no room and takes
        no payment, so the answer can be out of date within minutes at busy times. It covers the next eighteen months, and
        returns an empty list when the hotel is full. Rates include tax and breakfast.
      input_schema:
        type: object
        properties:
          date:
            type: string
            description: The night to check, as YYYY-MM-DD.
        required:
        - date
    - name: cancel_booking
      description: Cancels a guest's hotel booking and returns the cancellation fee, if there is one, and the amount that
        will be refunded to the original card. Use it only after the guest has confirmed that they want to cancel. It cannot
        be undone, and the room goes back on sale at once. It refuses a stay that has already begun, which the duty manager
        must handle. The guest receives a confirmation by email within a few minutes.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      cache_control:
        type: ephemeral
    - name: report_lost_property
      description: Reports an item that a guest lost or left behind, so that housekeeping can search for it.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: book_airport_transfer
      description: Books a taxi transfer between the hotel and the airport for a guest's arrival or departure.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: issue_vat_invoice
      description: Issues a VAT invoice for a completed stay and emails it to the guest.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: reserve_parking
      description: Reserves a space in the hotel car park for the nights of a stay.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: request_cot
      description: Asks housekeeping to put a baby's cot in the room before arrival.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: book_spa_treatment
      description: Books a massage or another spa treatment during a stay.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: register_pet
      description: Registers a dog or other pet for a stay and adds the cleaning charge.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: request_late_checkout
      description: Asks reception to let a guest keep the room until the afternoon of departure.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: add_loyalty_points
      description: Credits missing loyalty points for a past stay to the guest's account.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
- name: BM25 after the busy tools, carrying the breakpoint
  edits:
    tools:
    - name: find_booking
      description: Finds a guest's hotel booking by its reference and returns the dates, room type, rate, guest name and payment
        status. Use it first whenever a guest asks about an existing stay, because most other tools need the details that
        it returns. It reads one booking and changes nothing. It returns an empty result when the reference is unknown, and
        an error when the reservation system cannot be reached. References are printed at the top of the confirmation email.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
    - name: check_availability
      description: Checks which rooms are free on a given night and returns each room type with its nightly rate, its number
        of beds and its cancellation terms. Use it when a guest wants a new stay or an extra night. It holds no room and takes
        no payment, so the answer can be out of date within minutes at busy times. It covers the next eighteen months, and
        returns an empty list when the hotel is full. Rates include tax and breakfast.
      input_schema:
        type: object
        properties:
          date:
            type: string
            description: The night to check, as YYYY-MM-DD.
        required:
        - date
    - name: cancel_booking
      description: Cancels a guest's hotel booking and returns the cancellation fee, if there is one, and the amount that
        will be refunded to the original card. Use it only after the guest has confirmed that they want to cancel. It cannot
        be undone, and the room goes back on sale at once. It refuses a stay that has already begun, which the duty manager
        must handle. The guest receives a confirmation by email within a few minutes.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
    - type: tool_search_tool_bm25_20251119
      name: tool_search_tool_bm25
      cache_control:
        type: ephemeral
    - name: report_lost_property
      description: Reports an item that a guest lost or left behind, so that housekeeping can search for it.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: book_airport_transfer
      description: Books a taxi transfer between the hotel and the airport for a guest's arrival or departure.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: issue_vat_invoice
      description: Issues a VAT invoice for a completed stay and emails it to the guest.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: reserve_parking
      description: Reserves a space in the hotel car park for the nights of a stay.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: request_cot
      description: Asks housekeeping to put a baby's cot in the room before arrival.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: book_spa_treatment
      description: Books a massage or another spa treatment during a stay.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: register_pet
      description: Registers a dog or other pet for a stay and adds the cleaning charge.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: request_late_checkout
      description: Asks reception to let a guest keep the room until the afternoon of departure.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: add_loyalty_points
      description: Credits missing loyalty points for a past stay to the guest's account.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
- name: rare tools first, loaded tools last, one-hour cache
  edits:
    tools:
    - name: report_lost_property
      description: Reports an item that a guest lost or left behind, so that housekeeping can search for it.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: book_airport_transfer
      description: Books a taxi transfer between the hotel and the airport for a guest's arrival or departure.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: issue_vat_invoice
      description: Issues a VAT invoice for a completed stay and emails it to the guest.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: reserve_parking
      description: Reserves a space in the hotel car park for the nights of a stay.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: request_cot
      description: Asks housekeeping to put a baby's cot in the room before arrival.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: book_spa_treatment
      description: Books a massage or another spa treatment during a stay.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: register_pet
      description: Registers a dog or other pet for a stay and adds the cleaning charge.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: request_late_checkout
      description: Asks reception to let a guest keep the room until the afternoon of departure.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - name: add_loyalty_points
      description: Credits missing loyalty points for a past stay to the guest's account.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      defer_loading: true
    - type: tool_search_tool_bm25_20251119
      name: tool_search_tool_bm25
    - name: find_booking
      description: Finds a guest's hotel booking by its reference and returns the dates, room type, rate, guest name and payment
        status. Use it first whenever a guest asks about an existing stay, because most other tools need the details that
        it returns. It reads one booking and changes nothing. It returns an empty result when the reference is unknown, and
        an error when the reservation system cannot be reached. References are printed at the top of the confirmation email.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
    - name: check_availability
      description: Checks which rooms are free on a given night and returns each room type with its nightly rate, its number
        of beds and its cancellation terms. Use it when a guest wants a new stay or an extra night. It holds no room and takes
        no payment, so the answer can be out of date within minutes at busy times. It covers the next eighteen months, and
        returns an empty list when the hotel is full. Rates include tax and breakfast.
      input_schema:
        type: object
        properties:
          date:
            type: string
            description: The night to check, as YYYY-MM-DD.
        required:
        - date
    - name: cancel_booking
      description: Cancels a guest's hotel booking and returns the cancellation fee, if there is one, and the amount that
        will be refunded to the original card. Use it only after the guest has confirmed that they want to cancel. It cannot
        be undone, and the room goes back on sale at once. It refuses a stay that has already begun, which the duty manager
        must handle. The guest receives a confirmation by email within a few minutes.
      input_schema:
        type: object
        properties:
          booking_ref:
            type: string
            description: The booking reference, such as BK-1001.
        required:
        - booking_ref
      cache_control:
        type: ephemeral
        ttl: 1h
