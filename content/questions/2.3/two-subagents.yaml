options:
  narrow-reader: Replace the reader's fetcher with one for stored documents.
  pool: Give both subagents one shared list of all the tools.
  quote-check: Give the writer a tool that checks one quotation.
  strip-reader: Remove the publishing tools from the reader.
  strip-writer: Remove the search tools from the writer.

questions:
  - id: two-subagents-1
    points: [2.3.2, 2.3.6, 2.3.5]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      The dossier writer holds two search tools, which cover headlines only. The document reader holds a general fetcher and the publishing tools, with which it files its notes. You tally a week of traces:

      | Subagent | Action | Count |
      | --- | --- | --- |
      | writer | searches, then cites unvetted hits | 58 |
      | writer | asks the coordinator to check a quote | 2 |
      | reader | fetches files in the store | 4,100 |
      | reader | fetches links in leaked emails | 37 |
      | reader | files notes where it should | 900 |
      | reader | posts notes anywhere else | 0 |

      A visit to a leaked link can warn its owner of the investigation. Which changes address the faults shown? Select two.
    key: [narrow-reader, strip-writer]
    why:
      narrow-reader: >-
        It has to open documents, so the tool stays, in a form that refuses anything else.
      pool: >-
        One list is simpler to maintain, but each subagent would gain more tools to misuse.
      quote-check: >-
        Two requests in a week do not justify another tool. A helper is for frequent, simple requests.
      strip-reader: The reader files its notes with them, and has never misused them.
      strip-writer: >-
        Searching is outside its role, and it cannot drift into what it cannot do.
    pivot: >-
      Unvetted hits are being cited, and leaked links are being opened.
    lesson: scoped-tools#constrain
    lab: constrain-fetcher

  - id: two-subagents-2
    points: [2.3.7, 2.3.2, 2.3.5]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      The dossier writer holds two search tools, which cover headlines only and supply the dossier's required list of earlier coverage. The document reader holds a general fetcher and the publishing tools, and returns its notes to the coordinator. You tally a week of traces:

      | Subagent | Action | Count |
      | --- | --- | --- |
      | writer | searches, for earlier coverage | 58 |
      | writer | asks the coordinator to check a quote | 1,700 |
      | reader | fetches files in the store | 4,100 |
      | reader | fetches court and council sites | 600 |
      | reader | posts notes on the public site | 2 |

      Reporters rely on the court and council material. Which changes address the faults shown? Select two.
    key: [quote-check, strip-reader]
    why:
      narrow-reader: >-
        It would lose the court and council sites, which it is meant to read, and could still post.
      pool: >-
        The writer would get its lookup along with everything else, and the reader would keep publishing.
      quote-check: >-
        The request is frequent and simple, so a narrow tool saves the round trips without making the writer
        a researcher.
      strip-reader: >-
        Publishing is no part of reading, and removal is surer than an instruction.
      strip-writer: >-
        It uses them for a required part of the dossier, and nothing shows it straying.
    pivot: >-
      One simple request takes 1,700 round trips, and notes have reached the public site.
    lesson: scoped-tools#cross-role
    lab: cross-role-tool
