options:
  alias: >-
    `calcSurcharge` and `fuelFee`
  chain: >-
    `calcSurcharge`, `fuelFee` and `levy`
  one: >-
    `calcSurcharge`
  other: >-
    `calcSurcharge` and `levy`

questions:
  - id: who-calls-it-1
    points: [2.5.9]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: |-
      You need every call to `calcSurcharge`, under any name. These are all the re-exports in the repository:

      ```ts
      // pricing/index.ts
      export { calcSurcharge as fuelFee } from './fuel';
      // legacy/index.ts
      export { calcDuty as levy } from '../customs';
      ```

      Which names must the agent search for, at the least?
    key: [alias]
    why:
      alias: These are the two names under which this function can be imported.
      chain: >-
        `levy` is another function here, so its callers would be false leads.
      one: >-
        Code that imports from `pricing` calls it `fuelFee`, and would be missed.
      other: This misses the real alias and includes an unrelated one.
    pivot: >-
      One re-export renames this function; the other renames a different one.
    lesson: exploring-code#wrappers
    facts: [builtin.grep]
    lab: trace-wrappers

  - id: who-calls-it-2
    points: [2.5.9]
    frame: exam
    difficulty: 3
    scenario: freight-platform
    stem: |-
      You need every call to `calcSurcharge`, under any name. These are all the re-exports in the repository:

      ```ts
      // pricing/index.ts
      export { calcSurcharge as fuelFee } from './fuel';
      // legacy/index.ts
      export { fuelFee as levy } from '../pricing';
      ```

      Which names must the agent search for, at the least?
    key: [chain]
    why:
      alias: >-
        This stops one layer short. Code that imports from `legacy` says only `levy`.
      chain: >-
        Each wrapper adds a name, so keep collecting until no new one appears, and search for them all.
      one: >-
        This finds the first re-export and none of the calls made through either.
      other: The middle name can be imported and called too.
    pivot: The alias is itself re-exported under a third name.
    lesson: exploring-code#wrappers
    facts: [builtin.grep]
    lab: trace-wrappers
    preset: question-who-calls-it

  - id: who-calls-it-3
    points: [2.5.9, 2.5.5]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: |-
      You need every call to `calcSurcharge`, under any name. These are all the re-exports in the repository:

      ```ts
      // pricing/index.ts
      export { calcSurcharge, fuelFee } from './fuel';
      // legacy/index.ts
      export { calcDuty as levy } from '../customs';
      ```

      In `./fuel`, the two are unrelated functions. Which names must the agent search for, at the least?
    key: [one]
    why:
      alias: >-
        `fuelFee` is exported beside it, and is not another name for it.
      chain: Both extra names belong to other functions.
      one: >-
        A re-export that keeps the name adds nothing to search for. Checking the wrappers is how you know
        that.
      other: >-
        `levy` is an alias of `calcDuty`.
    pivot: The wrapper passes the function on without renaming it.
    lesson: exploring-code#wrappers
    facts: [builtin.grep]
    lab: trace-wrappers
