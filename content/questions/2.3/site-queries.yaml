options:
  audit: Record each statement that is run, for review at the end of the week.
  ids: Accept a report name from a fixed list, in place of SQL text.
  reject: Have the handler refuse a site that the user is not assigned to.
  rename: Change the tool's name from `run_sql` to `run_approved_report`.
  warn: Say in the description which tables exist and can be read.

questions:
  - id: site-queries
    points: [2.3.6]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      A support subagent has `run_sql(statement)` on the live database, which already logs every statement. Auditors require that it be unable to read patient tables, or any site outside its user's assignment. A month of statements:

      | Statement | Count |
      | --- | --- |
      | one of four standard reports, own site | 3,880 |
      | one of those reports, another site | 14 |
      | ad hoc, on patient tables | 9 |
      | ad hoc, on anything else | 0 |

      Which changes meet the requirement? Select two.
    key: [ids, reject]
    why:
      audit: >-
        The database logs them already, and a log finds a breach afterwards. It prevents none.
      ids: With no SQL to write, the subagent has no way to name another table.
      reject: A check in the handler holds whatever arguments the model sends.
      rename: >-
        A good name for the new tool, but alone it leaves the same SQL input behind it.
      warn: >-
        This might make the ad hoc reads rarer, but the auditors asked for impossible.
    pivot: >-
      The work fits four reports, and two kinds of access must be impossible.
    lesson: scoped-tools#constrain
    lab: constrain-fetcher

  - id: site-queries-2
    points: [2.3.6, 2.1.2]
    frame: exam
    difficulty: 3
    scenario: lab-systems
    stem: |-
      A debugging subagent has `run_sql(statement)` on a copy that holds only synthetic data, through a read-only account. Engineers use it to compare sites. Auditors ask only to be able to see afterwards what it did, which at present nobody can. Engineers want fewer wasted turns. One engineer's sample of statements:

      | Statement | Count |
      | --- | --- |
      | ad hoc, no two alike, succeeded | 310 |
      | ad hoc, failed on a guessed table name | 140 |
      | one of four standard reports | 6 |

      The copy has eight tables. Which changes meet these needs? Select two.
    key: [audit, warn]
    why:
      audit: The auditors asked for a record, and not for prevention.
      ids: >-
        Almost none of the work is a standard report. Narrow a tool to what the role needs, and this role
        needs SQL.
      reject: Comparing sites is the job, and the data is synthetic.
      rename: >-
        The new name would be untrue, and would discourage the queries that are wanted.
      warn: >-
        The failures are guesses at something that the definition could simply state.
    pivot: >-
      The role needs open-ended queries, and nothing sensitive is within reach.
    lesson: scoped-tools#constrain
    lab: constrain-fetcher
