options:
  glob-name: Glob with the pattern `**/*.stories.tsx`
  glob-word: Glob with the pattern `**/*RateCard*`
  grep-all: Grep for `RateCard` across all the files
  grep-some: Grep for `RateCard` within `*.stories.tsx`

questions:
  - id: story-files-1
    points: [2.5.6, 2.5.2]
    frame: exam
    difficulty: 1
    scenario: freight-platform
    stem: >-
      The team is upgrading its component previews, starting with `RateCard`. Previews live in files that
      end in `.stories.tsx`. To size the whole job, you want a list of every preview in the monorepo. Which
      single call gives it?
    key: [glob-name]
    why:
      glob-name: >-
        The naming convention defines the set, so a path pattern finds exactly that.
      glob-word: This finds one component's files of all kinds, and no other previews.
      grep-all: This finds users of one component, most of which are not previews.
      grep-some: This finds only the previews that mention one component.
    pivot: The set is defined by a file-name suffix alone.
    today: >-
      Glob returns at most 100 paths from one call. On macOS, Linux and WSL, Claude Code now leaves it out
      by default and searches through Bash.
    lesson: grep-and-glob#glob
    facts: [exam.search, builtin.glob]
    lab: grep-or-glob
    preset: question-story-files

  - id: story-files-2
    points: [2.5.5, 2.5.1]
    frame: exam
    difficulty: 1
    scenario: freight-platform
    stem: >-
      The team is changing a required property of the `RateCard` component. Previews live in files that end
      in `.stories.tsx`. You want a list of every file that might break, whether it is a page, a test or a
      preview. Which single call gives it?
    key: [grep-all]
    why:
      glob-name: This lists previews of everything, and no pages or tests.
      glob-word: A page that uses the component is not named after it.
      grep-all: >-
        Use of a component shows in a file's contents, and any kind of file may have it.
      grep-some: The filter drops the pages and tests.
    pivot: The set is defined by what files contain, whatever they are called.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#grep
    facts: [exam.search, builtin.grep]
    lab: grep-or-glob
    preset: question-story-files

  - id: story-files-3
    points: [2.5.1, 2.5.5]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: >-
      The `RateCard` component has been restyled. Previews live in files that end in `.stories.tsx`, and
      many other components' previews embed it. You want a list of just the previews whose screenshots need
      retaking. Which single call gives it?
    key: [grep-some]
    why:
      glob-name: This lists every preview, affected or not.
      glob-word: It misses other components' previews that embed this one.
      grep-all: The right files would be mixed in with pages and tests.
      grep-some: Grep tests the contents, and its file filter confines it to previews.
    pivot: The set is defined by both content and file type.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#grep
    facts: [exam.search, builtin.grep]
    lab: grep-or-glob
    preset: question-story-files

  - id: story-files-4
    points: [2.5.2, 2.5.6]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: >-
      The `RateCard` component is moving to another package. Its source, styles, snapshots and images all
      carry its name, as in `RateCard.stories.tsx` and `RateCard-empty.png`. You want a list of the files to
      move. Which single call gives it?
    key: [glob-word]
    why:
      glob-name: This lists every component's preview and none of the other files.
      glob-word: >-
        The name is in the path, so this finds them all, including images that hold no searchable text.
      grep-all: >-
        It would add every file that merely uses the component, and miss the images.
      grep-some: This finds previews only, including other components'.
    pivot: The set is defined by a word in the file names, and includes images.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#glob
    facts: [exam.search, builtin.glob]
    lab: grep-or-glob
    preset: question-story-files
