options:
  ext: Find the sample messages for analysers.
  folder: Find the services that are built as containers.
  host: Find the configuration of the Leeds site.
  import: Find the database migrations written in 2024.
  todo: Find the tests that are marked as slow.

questions:
  - id: two-searches
    points: [2.5.2, 2.5.6]
    frame: exam
    difficulty: 1
    scenario: lab-systems
    stem: |-
      You are reviewing the assistant's plan for a clean-up, which uses Glob for all five of its searches. The repository's conventions are:

      | Thing | Convention |
      | --- | --- |
      | samples | saved with the extension .hl7 |
      | containers | a Dockerfile in the service's folder |
      | sites | `config/<uuid>.yaml`, with a name field |
      | migrations | numbered; dated in a header comment |
      | slow tests | decorated with `@slow` |

      Which searches can Glob complete by itself? Select two.
    key: [ext, folder]
    why:
      ext: An extension is part of the path.
      folder: The presence of a file with a known name is the whole criterion.
      host: >-
        Glob can list the configuration files, but the site's name is inside them.
      import: The year is in a comment, so this needs Grep.
      todo: Glob can list the test files, but the decorator is in their contents.
    pivot: >-
      Two conventions show in the path, as an extension and as a fixed file name.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#glob
    facts: [exam.search, builtin.glob]
    lab: grep-or-glob

  - id: two-searches-2
    points: [2.5.2, 2.5.6]
    frame: exam
    difficulty: 1
    scenario: lab-systems
    stem: |-
      You are reviewing the assistant's plan for a clean-up, which uses Grep on file contents for all five of its searches. The repository's conventions are:

      | Thing | Convention |
      | --- | --- |
      | samples | .txt files that begin with MSH\| |
      | containers | "image:" in the service's build.yaml |
      | sites | `config/<site>/`, with no name inside |
      | migrations | `20240311_add_index.sql` and so on |
      | slow tests | decorated with `@slow` |

      Which searches should use Glob instead? Select two.
    key: [host, import]
    why:
      ext: >-
        The extension is shared with other text files. Only the contents mark a sample.
      folder: >-
        A build file alone does not make a container. The mark is a line inside it.
      host: The site's name is in the folder and nowhere in the text.
      import: >-
        The date is the start of the file's name, so `**/2024*.sql` selects them.
      todo: A decorator is in the contents, so Grep is right.
    pivot: >-
      Two conventions show in the path, as a folder's name and as a prefix.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#glob
    facts: [exam.search, builtin.glob]
    lab: grep-or-glob
