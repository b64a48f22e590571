- id: skillwax-check
  name: skillwax check
  description: Scans the repository's skills, and says where each will load.
  entry: skillwax check
  language: system
  args: ["."]
  pass_filenames: false
  always_run: true

- id: skillwax-audit
  name: skillwax audit
  description: Fails when one of the project's skills is changed, missing or not in its lock.
  entry: skillwax audit
  language: system
  args: ["--lock", "skillwax.lock"]
  pass_filenames: false
  always_run: true
