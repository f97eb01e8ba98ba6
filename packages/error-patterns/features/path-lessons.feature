Feature: Path lessons
  A path that isn't there, and the similar one that worked, make a lesson.
  ESLint and tsc are really run.

  Background:
    Given a project with these files:
      | eslint.config.mjs   | export default [];                                                             |
      | lib/cart.js         | export const total = 1;                                                        |
      | lib/price.ts        | export const price = 1;                                                        |
      | tsconfig.build.json | { "compilerOptions": { "noEmit": true, "lib": ["es5"] }, "include": ["lib"] } |
      | config.yaml         | port: 80                                                                       |

  Scenario: ESLint is pointed at a file in the wrong folder
    When 2 plans each run:
      | eslint src/cart.js |
      | eslint lib/cart.js |
    Then a new plan is told at its start that "Use `lib/cart.js`"
    And a new plan is warned before reading "src/cart.js" that "not `src/cart.js` (no such path; 2 of 2 plans)"
    But a new plan is not warned before `eslint lib/cart.js`

  Scenario: tsc is given a misspelled project file
    When 2 plans each run:
      | tsc -p tsconfig-build.json |
      | tsc -p tsconfig.build.json |
    Then a new plan is warned before `cd lib && tsc -p ../tsconfig-build.json` that "Use `tsconfig.build.json`"

  Scenario: The lesson retires when the file has come to exist
    When a plan runs:
      | cat config.yml    |
      | cat lib/cart.js   |
      | cat ./config.yaml |
    Then a new plan is warned before `grep port config.yml` that "Use `config.yaml`"
    But a new plan is not warned before `echo 'port: 81' > config.yml && cat config.yml`
    When the file "config.yml" becomes 'port: 81'
    And 2 plans each run:
      | cat config.yml |
    Then a new plan is not warned before `cat config.yml`
