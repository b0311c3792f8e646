title: Hotel booking tools
summary: Six things that can happen behind a call. Some results help the agent and some mislead it.
simulator: errors
workspace:
  errors:
    outcomes:
      - id: limit
        title: Rate limit
        request: Book me a double room in York for 12 March.
        tool: book_room
        input: { city: York, date: '2027-03-12' }
        upstream: 429 quota_burst retry-after=2
        meaning: Too many requests in one second. Nothing was booked, and the limit lifts in two seconds.
        situation: transient
      - id: date
        title: Bad date
        request: Book me a room in Bath for 03/04.
        tool: book_room
        input: { city: Bath, date: 03/04 }
        upstream: 400 PARSE_FAIL date
        meaning: A date must be written as YYYY-MM-DD.
        situation: validation
        details:
          - { label: the form that a date takes, anyOf: [YYYY-MM-DD, ISO, '2027'] }
      - id: stay
        title: Minimum stay
        request: Just the Saturday night in Edinburgh, 14 August.
        tool: book_room
        input: { city: Edinburgh, date: '2027-08-14' }
        upstream: 409 MIN_LOS=2
        meaning: In August, the hotel takes bookings of two nights or more.
        situation: business
        details:
          - { label: the minimum stay, anyOf: ['2', two] }
        internals: [MIN_LOS]
      - id: rate
        title: Corporate rate
        request: Book Leeds on 9 May at my company's rate.
        tool: book_room
        input: { city: Leeds, date: '2027-05-09', rate: corporate }
        upstream: 403 scope corp.book missing
        meaning: This agent may not use corporate rates. The travel desk can.
        situation: permission
      - id: full
        title: No rooms
        request: Is there anything in Whitby on 30 October?
        tool: find_rooms
        input: { city: Whitby, date: '2027-10-30' }
        upstream: '200 {"rooms": []}'
        meaning: The search ran, and every room is taken.
        situation: empty
      - id: down
        title: Search is down
        request: Is there anything in Durham on 2 June?
        tool: find_rooms
        input: { city: Durham, date: '2027-06-02' }
        upstream: 503 no healthy upstream
        meaning: The search service is restarting, so nothing was searched.
        situation: transient
    results:
      limit:
        isError: true
        text: |-
          {
            "errorCategory": "transient",
            "isRetryable": true,
            "message": "Too many requests, and nothing was booked. Try again in two seconds."
          }
      date: { isError: true, text: Invalid input. }
      stay: { isError: true, text: 'Our policy in August is a stay of two nights or more. Retrying will not help, but I can add the Sunday.' }
      rate: { isError: true, text: Booking failed., structuredContent: '{"errorCategory": "permission", "isRetryable": false}' }
      full: { isError: false, text: '{"rooms": [], "message": "Searched 14 hotels, and all are full."}' }
      down: { isError: false, text: '{"rooms": []}' }
