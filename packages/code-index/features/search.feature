Feature: Finding the code that a task needs

  Background:
    Given the file "src/upload.py":
      """
      from src.clock import wait

      def retry_upload(job):
          while job.failed:
              wait(job.delay)
      """
    And the file "src/clock.py":
      """
      def wait(seconds):
          if seconds < 0:
              raise ValueError("time cannot run backwards")
      """
    And the file "tests/test_upload.py":
      """
      def test_failed_upload_is_retried():
          assert retry_upload(failed_upload).retried
      """
    And the file "docs/uploads.md":
      """
      # Failed uploads
      A failed upload is retried. Install the agent to watch uploads.
      """

  Scenario Outline: <case>
    When I ask for "<task>"
    Then the first file is "<file>"

    Examples:
      | case                                | task                                            | file                 |
      | Source beats its tests and docs     | failed uploads are retried for ever             | src/upload.py        |
      | A message leads to its source       | ValueError: time cannot run backwards           | src/clock.py         |
      | A stack frame leads to its file     | job fails at /srv/app/src/clock.py:3            | src/clock.py         |
      | A title may ask for tests           | flaky test of failed uploads                    | tests/test_upload.py |
      | A title may name any file           | Reword docs/uploads.md                          | docs/uploads.md      |
      | Docs are found when only they match | install the agent                               | docs/uploads.md      |

  Scenario: A focus is shown in full, and what it imports as signatures
    When I focus on "src/upload.py"
    Then "project://src/upload.py" is shown at depth 9
    And "project://src/clock.py" is shown at depth 4

  Scenario: A focus may be one symbol
    When I focus on "src/upload.py#retry_upload"
    Then "project://src/upload.py#retry_upload" is shown at depth 9
    And "project://src/upload.py" is shown at depth 4

  Scenario: Only what changed is parsed again
    When I ask for "upload"
    And the file "src/clock.py":
      """
      def sleep_until(deadline): pass
      """
    Then opening the index parses 1 file
    And opening the index parses 0 files
