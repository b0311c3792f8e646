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
    difficulty: 2
    scenario: parking-platform
    stem: |-
      The platform group wants Claude to do four things, and can afford to write and maintain one MCP server. Each sponsor says that theirs is a special case:

      | Need | System |
      | --- | --- |
      | chat | Slack; notices follow our own template |
      | database | PostgreSQL; 400 tables of our design |
      | hosting | GitHub; our own branch naming rules |
      | tariffs | our engine; so far used only through its web console and internal API |

      Chat would be used most often, and tariffs least. Which need justifies the custom server?
    key: [tariff]
    why:
      chat: The notices are particular to the team, but posting a message is not.
      database: >-
        The data is the company's own, but querying PostgreSQL is a standard job that existing servers do.
      hosting: Many teams have this need, so maintained servers already exist.
      tariff: Nobody outside the company could have written this integration.
    pivot: >-
      Three systems are common products, and the one in-house system has no server.
    lesson: mcp-adoption#reuse

  - id: four-integrations-2
    points: [2.4.8]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: |-
      The platform group wants Claude to do four things, and can afford to write and maintain one MCP server. Each sponsor says that theirs is a special case:

      | Need | System |
      | --- | --- |
      | chat | written by a founder; has a REST API |
      | database | PostgreSQL; 400 tables of our design |
      | hosting | GitHub; our own branch naming rules |
      | tariffs | our engine; the pricing team's agents simulate changes on it over MCP |

      Tariff work is worth the most to the company. Which need justifies the custom server?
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
      Two systems are in-house, and one of them already has a server.
    lesson: mcp-adoption#reuse
