reserve: true
options:
  any: >-
    `**/*.sql`
  deep: >-
    `**/migrations/*.sql`
  named: >-
    `**/*migration*.sql`
  top: >-
    `migrations/*.sql`

questions:
  - id: migration-names
    points: [2.5.6, 2.5.2]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      The agent needs to list all the migrations, and nothing else, with one Glob call from the repository's root. These paths are typical:

      ```text
      loans/migrations/0042_holds.sql
      apps/stock/migrations/0007_isbn.sql
      reports/monthly_loans.sql
      ```

      Which pattern should it use?
    key: [deep]
    why:
      any: This takes in the reports as well.
      deep: >-
        It matches a `migrations` folder at any depth, and the SQL files directly inside it.
      named: >-
        A single `*` does not cross a slash, so the word would have to be in the file's own name.
      top: This looks only for a `migrations` folder at the root.
    lesson: grep-and-glob#glob
    facts: [builtin.glob]
