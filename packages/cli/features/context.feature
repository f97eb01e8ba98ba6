Feature: The code that a task needs

  Background:
    Given the file "src/upload.ts":
      """
      import { wait } from './clock';

      export async function retryUpload(job: Job) {
        while (job.failed) await wait(job.delay);
      }
      """
    And the file "src/clock.ts":
      """
      export function wait(ms: number) {
        return new Promise((resolve) => setTimeout(resolve, ms));
      }
      """

  Scenario: It prints the code, with its place
    When I run `hardwon context "uploads are retried for ever" --json`
    Then the envelope's `data.files` is `["src/upload.ts"]`
    And the envelope's `data.fragments.0.start_line` is `3`
    And the envelope's `data.fragments.0.depth` is `9`
    And it prints "while (job.failed)"

  Scenario: The second call parses nothing, and git sees no cache
    Given I ran `hardwon context upload`
    When I run `hardwon context upload --json`
    Then the envelope's `data.index.parsed` is `0`
    When I run `git status --short --untracked-files=all`
    Then it does not print "cache"

  Scenario: A small budget gets a signature, and says what it dropped
    When I run `hardwon context "retry upload" --budget 25 --explain`
    Then it prints "export async function retryUpload(job: Job)"
    And it does not print "while (job.failed)"
    And it prints "code-search #1: source file"
    And it prints "no room"

  Scenario: A focus is found from the current folder
    When I run `cd src && hardwon context --focus upload.ts`
    Then it prints "while (job.failed)"
    And it prints "--- src/clock.ts:1-3 (outline)"

  Scenario: No match is not a failure
    When I run `hardwon context volcano`
    Then it exits with 0
    And it prints "Nothing matches in 2 files."

  Scenario: A server's embeddings find what shares no word, and are asked for once
    Given an embeddings server that takes "nap" to mean "setTimeout"
    When I run `hardwon context nap --embedder openai:toy --json`
    Then the envelope's `data.files` is `["src/clock.ts"]`
    When the embeddings server stops
    And I run `hardwon context nap --embedder openai:toy --json`
    Then the envelope's `data.files` is `["src/clock.ts"]`

  Scenario: An embedder that fails is reported, and the search goes on
    When I run `hardwon context upload --embedder local`
    Then it exits with 0
    And it prints "npm install @huggingface/transformers"
    And it prints "retryUpload"

  Scenario Outline: Bad input is refused
    When I run `hardwon context <arguments>`
    Then it is refused with "<cause>"

    Examples:
      | arguments                    | cause                                |
      | " "                          | task must not be blank               |
      | upload --budget -5           | It must be a whole number            |
      | upload --focus src/gone.ts   | is no file or folder in the index    |
      | --focus src/clock.ts#gone    | names no symbol in src/clock.ts      |
      | upload --embedder magic      | --embedder must be none, lexical     |
      | upload --embedder openai:toy | HARDWON_EMBEDDER_URL must name       |
