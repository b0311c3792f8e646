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
  - id: listing-migrations-1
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
    pivot: Migrations are marked by their folder, at varying depths.
    today: >-
      Glob returns at most 100 paths from one call. On macOS, Linux and WSL, Claude Code now leaves it out
      by default and searches through Bash.
    lesson: grep-and-glob#glob
    facts: [builtin.glob, exam.search]

  - id: listing-migrations-2
    points: [2.5.2, 2.5.6]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      The agent needs to list all the migrations, and nothing else, with one Glob call from the repository's root. These paths are typical, and the last is a test fixture:

      ```text
      loans/db/0042_migration_holds.sql
      apps/stock/migration_0007.sql
      tests/migrations/sample_rows.sql
      ```

      Which pattern should it use?
    key: [named]
    why:
      any: This takes in the fixture as well.
      deep: This finds the fixture and neither of the migrations.
      named: >-
        It matches the word within a file's name at any depth. The fixture has it only in its folder's name.
      top: >-
        This looks only for a `migrations` folder at the root, and there is none.
    pivot: Migrations are marked by a word in the file's own name.
    today: >-
      Glob returns at most 100 paths from one call. On macOS, Linux and WSL, Claude Code now leaves it out
      by default and searches through Bash.
    lesson: grep-and-glob#glob
    facts: [builtin.glob, exam.search]
