# The English wording of every fact. A section is an enum of model/, a key is one of its values, and {0}, {1}
# and so on are the fact's details.
Term:
  end_of_output: the end of the output
  end_of_line: the end of the line
  a_space: a space
  invalid_memory_access: "segmentation fault: an invalid memory access"
  arithmetic_error: arithmetic error, such as an integer division by zero
  aborted: "aborted: a failed assertion or an uncaught exception"
  illegal_instruction: illegal instruction, often undefined behaviour such as a missing return
  foreign_system_call: the sandbox refused a 32-bit system call

Hint:
  stored_text: "{0}"
  printed_nothing: The program printed nothing.
  line_ends_differ: Only the line ends differ (LF, CRLF or CR). This problem compares every byte.
  spacing_differs: The values are right; only spaces or line breaks differ.
  letter_case_differs: The output is right except for upper and lower case.
  prompt_in_output: The answer is there, but among other text such as a prompt or a label. Print the answer only.
  overflow: A number overflowed 32 bits. Use a 64-bit integer type, such as long long or long.
  both_sides_waited: Both sides were waiting. Flush the output after each line.
  program_waited: "The program was waiting, not computing: look for a sleep or a deadlock."
  output_file_empty: Nothing was written to {0}. This problem uses files, not the standard streams.
  reopens_streams: "The program calls freopen. Remove that call: this problem uses standard input and output."

Cause:
  quoted: "{0}"
  mismatch: "line {0}, column {1}: expected {2}, found {3}"
  rejected_by_tool: rejected by {0}
  cpu_limit: used more than {0} of CPU time
  wall_limit: had not ended after {0}, but used only {1} of CPU time
  memory_limit: used more than {0} of memory
  static_arrays_limit: its static arrays take more than {0} of memory
  allocation_refused: asked for more than {0} of memory
  output_limit: printed more than {0}
  folder_limit: wrote more than {0} or {1} files to its folder
  file_limit: wrote a file larger than {0}
  exit_code: exit code {0}
  killed_by_signal: killed by SIG{0} ({1})
  not_executable: "could not start: Exec format error"

FileReason:
  stored_text: "{0}"
  # Found while reading the download.
  not_source: not source code in a known language
  windows_executable: a Windows executable
  forbidden_executable: an executable, which the assignment does not allow
  compiled_code: compiled code, not its source
  earlier_attempt: from an earlier attempt
  system_litter: left by the operating system
  hidden_file: an editor's or a tool's hidden file
  in_build_folder: in a build folder
  build_product: a build product or an editor's file
  in_grading_folder: in the folder of an earlier grading
  receipt: the platform's receipt
  no_owner: belongs to no student
  leaves_download: its path leads out of the download, so it was not read
  leaves_submission: its path leads out of the submission, so it was not read
  special_file: a symbolic link or special file, so it was not read
  path_too_long: its path is too long
  source_too_large: a source file larger than {0}
  past_student_limit: past the limit of {0} a student
  not_plain_text: not plain text, despite its name (a document, or saved as UTF-16?)
  empty_archive: an empty archive
  bad_archive: "cannot be unpacked: {0}"
  downloaded_twice: the download holds the same file twice
  lookalike_name: another submission has the same or a similar name; check whether both are one person's
  shared_id: another submission has the same id; check whose each is
  unlikely_name: its name is a program's, not a person's; check whose it is
  # Found while choosing what to judge.
  part_of_program: "{0}"
