reserve: true
options:
  chat: Posting release notices to the team's chat
  database: Running read-only queries on the database
  hosting: Opening pull requests on the source host
  tariff: Simulating a change in the tariff engine

questions:
  - id: four-integrations-1
    points: [2.4.8]
    frame: exam
    difficulty: 1
    scenario: parking-platform
    stem: >-
      The platform group wants Claude to do four things, and can afford to write and maintain one MCP
      server. It buys its source hosting and chat from large vendors, runs a stock database, and wrote its
      pricing software itself; no server for that can run simulations yet. Which need justifies the custom
      server?
    key: [tariff]
    why:
      chat: The notices are particular to the team, but posting a message is not.
      database: >-
        The data is the company's own, but querying PostgreSQL is a standard job that existing servers do.
      hosting: Many teams have this need, so maintained servers already exist.
      tariff: Nobody outside the company could have written this integration.
    pivot: The tariff engine is in-house and has no server for this.
    lesson: mcp-adoption#reuse

  - id: four-integrations-2
    points: [2.4.8]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      The platform group wants Claude to do four things, and can afford to write and maintain one MCP
      server. It uses GitHub and PostgreSQL. The pricing team already runs a server that covers simulations.
      Staff talk on a messaging system that a founder wrote, which has its own API. Which need justifies the
      custom server?
    key: [chat]
    why:
      chat: >-
        Chat is usually a standard integration, but nobody else has this system.
      database: Querying PostgreSQL is a standard job that existing servers do.
      hosting: Many teams have this need, so maintained servers already exist.
      tariff: >-
        The engine is unique to the company, but a server for it exists, and reuse applies to colleagues'
        work too.
    pivot: >-
      The chat system is home-made, and the tariff engine already has a server.
    lesson: mcp-adoption#reuse
