reserve: true
options:
  chat: Posting release notices to the team's chat
  database: Running read-only queries on PostgreSQL
  hosting: Opening pull requests on the source host
  tariff: Simulating a rule change in the tariff engine

questions:
  - id: four-integrations
    points: [2.4.8]
    frame: exam
    difficulty: 1
    scenario: parking-platform
    stem: >-
      The platform group wants Claude to do four things, and can afford to write and maintain one MCP
      server. It buys its source hosting and chat from large vendors, runs a stock database, and wrote its
      pricing software itself. Which need justifies the custom server?
    key: [tariff]
    why:
      chat: The notices are particular to the team, but posting a message is not.
      database: >-
        The data is the company's own, but querying PostgreSQL is a standard job that existing servers do.
      hosting: Many teams have this need, so maintained servers already exist.
      tariff: Nobody outside the company could have written this integration.
    lesson: mcp-adoption#reuse
