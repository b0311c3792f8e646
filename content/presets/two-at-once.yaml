title: Two requests in one message
summary: Independent requests become parallel calls. Turn on disable_parallel_tool_use and compare the traces.
order: 8
workspace:
  tools:
    - name: get_forecast
      description: >-
        Gets the weather forecast for a city. Returns the temperature and the chance of rain for the next three
        days. Use it for questions about coming weather. It does not hold past weather records.
      input_schema:
        type: object
        properties:
          city: { type: string, description: "The city, such as Porto." }
        required: [city]
    - name: find_hotels
      description: >-
        Finds hotels with free rooms in a city. Returns up to five, with the price for a night. Use it when
        someone needs a place to stay. It does not make a booking.
      input_schema:
        type: object
        properties:
          city: { type: string, description: "The city, such as Porto." }
        required: [city]
  prompts:
    - { text: "Get the weather forecast for Lisbon, and also find hotels in Seville.", expected: [get_forecast, find_hotels] }
    - { text: "Will it rain in Bergen tomorrow?", expected: [get_forecast], arguments: { city: Bergen } }
    - { text: I need somewhere to stay in Ghent., expected: [find_hotels], arguments: { city: Ghent } }
  results:
    get_forecast: { content: '{"high_celsius":19,"rain_chance":0.1}' }
    find_hotels: { content: '[{"name":"Casa Azul","price":84}]' }
